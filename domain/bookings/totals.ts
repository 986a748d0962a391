import type { Day } from '../days/day';
import { sum, toCents, toEuros } from '../money/cents';
import {
  latestRow,
  ledgerTotal,
  netPaid,
  netResortTax,
  paymentStatusOf,
  payoutRows,
  type LedgerRow,
} from '../payments/ledger';
import { resortTax } from '../pricing/resort-tax';
import { accountOf, type Account } from './account';
import { isPriced, type Accountable } from './accountable';
import { depositOf } from './instalments';
import { settleFromOf } from './loose-ends';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';

type Totalled = Accountable & BookedStay & BookedParty & { resortTaxExemptGuests?: number | null };

function instalments(ledger: readonly LedgerRow[]) {
  const deposit = latestRow(ledger, 'DEPOSIT');
  const final = latestRow(ledger, 'FINAL');
  return {
    depositPaidAmount: deposit && toEuros(ledgerTotal(ledger, 'DEPOSIT')),
    depositPaidDate: deposit?.paidOn,
    depositPaymentMethod: deposit?.method,
    depositPaymentReference: deposit?.reference,
    depositPaymentNotes: deposit?.notes,
    finalPaidAmount: final && toEuros(ledgerTotal(ledger, 'FINAL')),
    finalPaidDate: final?.paidOn,
    finalPaymentMethod: final?.method,
    finalPaymentReference: final?.reference,
    finalPaymentNotes: final?.notes,
  };
}

/** Fixed when the deposit is settled, and loosened again if that payment is voided or refunded. */
function depositAsked(before: Accountable, after: Accountable): number | null {
  if (!depositOf(after).isSettled || after.basePrice == null) return null;
  return toEuros(depositOf(before).cents);
}

/** A portal pays out around the stay, whatever the hosts' own deadlines say. */
function nextDueOn({ status, checkOutDate }: Accountable, { due, portal }: Account) {
  return status !== 'PENDING' && portal && portal.openCents > 0 ? checkOutDate : due?.on;
}

/** Every field of a booking that follows from its price, its services and its payments. */
export function totalsOf(
  booking: Totalled,
  services: readonly { totalPrice: number }[],
  ledger: readonly LedgerRow[],
  today: Day,
) {
  const exempt = booking.resortTaxExemptGuests ?? 0;
  const tax = resortTax(stayOf(booking), partyOf(booking), booking.terms.resortTax, exempt);
  const sums = {
    ...instalments(ledger),
    servicesTotal: toEuros(sum(services.map(({ totalPrice }) => toCents(totalPrice)))),
    resortTaxAmount: toEuros(tax),
    paidAmount: toEuros(netPaid(ledger)),
    payoutPaidAmount: toEuros(ledgerTotal(ledger, 'PAYOUT')),
    extrasPaidAmount: toEuros(ledgerTotal(ledger, 'EXTRAS', 'EXTRAS_REFUND')),
    resortTaxPaidAmount: toEuros(netResortTax(ledger)),
  };
  const depositAskedAmount = depositAsked(booking, { ...booking, ...sums });
  const summed = { ...booking, ...sums, depositAskedAmount };
  const account = accountOf(summed, today);
  const { portal } = account;
  const expected = account.paidCents + account.openCents;
  return {
    ...sums,
    depositAskedAmount,
    totalPrice: booking.basePrice == null ? null : toEuros(account.totalCents),
    commission: portal?.isCommissionKnown ? toEuros(portal.commissionCents) : null,
    payoutPaidDate: portal && portal.receivedCents > 0 ? payoutRows(ledger)[0]?.paidOn : null,
    paymentStatus: paymentStatusOf(ledger, isPriced(booking) ? expected : undefined),
    nextDueOn: nextDueOn(booking, account),
    settleFrom: settleFromOf(summed, today),
  };
}
