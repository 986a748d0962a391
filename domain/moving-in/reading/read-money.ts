import { percentOf, toEuros, type Cents } from '../../money/cents';
import { Refusal } from '../../refusal';
import { readAmount } from '../../sheets/amount-column';
import type { RowReader } from './row-reader';
import { paymentStateIn, saysNo, saysYes } from './wordings';

const euros = (cents: Cents | undefined) => (cents === undefined ? undefined : toEuros(cents));

function statedTotal(row: RowReader, nights: number): Cents | undefined {
  const total = row.cents('total');
  if (total !== undefined) return total;
  const nightly = row.cents('nightly');
  const rent = row.cents('rent') ?? (nightly === undefined ? undefined : nightly * nights);
  return rent === undefined ? undefined : rent + (row.cents('cleaning') ?? 0);
}

function statedCommission(row: RowReader, total: Cents | undefined): Cents | undefined {
  const cents = row.cents('commission');
  // An account shows what the portal keeps with a minus.
  if (cents !== undefined) return Math.abs(cents);
  const share = row.text('commissionPercent').replace('%', '');
  const hundredths = readAmount(share, ',');
  if (total === undefined || hundredths === undefined) return undefined;
  // 0,15 is a share that has lost its format.
  return percentOf(total, hundredths < 100 ? hundredths : hundredths / 100);
}

/** Of price, commission and payout, any two give the third. */
export function readPrice(row: RowReader, nights: number, isCancelled: boolean) {
  const currency = row.text('currency');
  if (currency && !/^(?:€|euro?)$/i.test(currency)) {
    throw new Refusal('INVALID', `Die Beträge sind in ${currency.slice(0, 10)}, nicht in Euro.`);
  }
  const stated = statedTotal(row, nights);
  const payout = row.cents('payout');
  const kept = stated && payout && payout < stated ? stated - payout : undefined;
  const commission = statedCommission(row, stated) ?? kept;
  const total = stated ?? (payout === undefined ? undefined : payout + (commission ?? 0));
  const extras = total === undefined ? undefined : row.cents('extras');
  const fee = isCancelled ? row.cents('cancellationFee') : undefined;
  const isNet = stated === undefined && Boolean(payout) && commission === undefined;
  return {
    price: euros(total === undefined ? undefined : total - (extras ?? 0)),
    extras: euros(extras || undefined),
    commission: euros(isCancelled && !fee ? undefined : isNet ? 0 : commission),
    cancellationFee: euros(fee),
    isNet,
  };
}

/** Our own export names the tax and what is open of it. Another file's tax is left to the settings. */
export function readResortTax(row: RowReader) {
  if (!row.has('resortTaxOpen')) return {};
  const [tax = 0, open = 0] = [row.cents('resortTax'), row.cents('resortTaxOpen')];
  return { resortTax: toEuros(tax), resortTaxPaid: toEuros(Math.max(0, tax - open)) };
}

export function readPayment(row: RowReader) {
  const flag = row.cell('paid');
  const paidOn = row.day('paidOn');
  const flagged = saysYes(flag) ? 'PAID' : flag !== '' && saysNo(flag) ? 'OPEN' : undefined;
  const inStatus = row.has('guestKey') ? undefined : paymentStateIn(row.words('status'));
  const state = flagged ?? paymentStateIn(row.words('paid')) ?? inStatus;
  const hasDeposit = state === 'DEPOSIT' || !saysNo(row.cell('depositPaid'));
  const amount = row.cents('paidAmount');
  const isPaid = amount === undefined && (state === 'PAID' || (!state && Boolean(paidOn)));
  const paid = amount ?? (hasDeposit && !isPaid ? row.cents('deposit') : undefined);
  return {
    isPaid: isPaid || (state || paid !== undefined ? false : undefined),
    paid: euros(paid),
    paidOn,
    lacksDeposit: hasDeposit && !isPaid && paid === undefined,
  };
}
