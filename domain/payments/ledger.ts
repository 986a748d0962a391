import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatEuros, sum, toCents, type Cents } from '../money/cents';
import {
  isRefund,
  PAYMENT_KIND_LABELS,
  REFUNDS,
  STAY_PAYMENTS,
  type PaymentKind,
  type PaymentMethod,
  type PaymentStatus,
} from './payment-values';

export interface LedgerRow {
  kind: PaymentKind;
  /** Euros above zero, for a refund too. */
  amount: number;
  paidOn: Day;
  method: PaymentMethod;
  reference?: string | null;
  notes?: string | null;
  voidedAt?: string | null;
}

/** The note of a payment that an imported file named without its day. */
export const GUESSED_DAY_NOTE = 'Importiert, Datum geschätzt';

export const hasGuessedDay = ({ notes }: Pick<LedgerRow, 'notes'>): boolean =>
  notes === GUESSED_DAY_NOTE;

/** The rows that count, of those kinds or of all, the earliest first. */
export function rowsOf<Row extends LedgerRow>(
  ledger: readonly Row[],
  kinds?: readonly PaymentKind[],
): Row[] {
  return ledger
    .filter(({ kind, voidedAt }) => !voidedAt && (!kinds || kinds.includes(kind)))
    .sort((a, b) => a.paidOn.localeCompare(b.paidOn));
}

/** Negative for money that went back to the guest. */
export const signedCents = ({ kind, amount }: Pick<LedgerRow, 'kind' | 'amount'>): Cents =>
  isRefund(kind) ? -toCents(amount) : toCents(amount);

export function ledgerTotal(ledger: readonly LedgerRow[], ...kinds: PaymentKind[]): Cents {
  return sum(rowsOf(ledger, kinds).map(signedCents));
}

/** What the hosts have received for the stay and kept. The resort tax is not theirs. */
export function netPaid(ledger: readonly LedgerRow[]): Cents {
  return ledgerTotal(ledger, ...STAY_PAYMENTS, 'REFUND', 'EXTRAS_REFUND');
}

export function netResortTax(ledger: readonly LedgerRow[]): Cents {
  return ledgerTotal(ledger, 'RESORT_TAX', 'RESORT_TAX_REFUND');
}

/** The stay, a portal guest's extras and the resort tax are never refunded out of each other. */
export function refundable(ledger: readonly LedgerRow[], kind: PaymentKind): Cents {
  if (kind === 'RESORT_TAX_REFUND') return netResortTax(ledger);
  return kind === 'REFUND' ? netPaid(ledger) : ledgerTotal(ledger, 'EXTRAS', 'EXTRAS_REFUND');
}

export const refundsTooMuch = (ledger: readonly LedgerRow[]): boolean =>
  REFUNDS.some((kind) => refundable(ledger, kind) < 0);

export const describePayments = (rows: readonly LedgerRow[]): string =>
  rows
    .map(
      ({ kind, amount, paidOn }) =>
        `${PAYMENT_KIND_LABELS[kind]} über ${formatEuros(amount)} vom ${formatDay(paidOn)}`,
    )
    .join(' und ');

export function latestRow(ledger: readonly LedgerRow[], kind: PaymentKind): LedgerRow | undefined {
  return rowsOf(ledger, [kind]).at(-1);
}

/** A portal's payouts. Where none is named so, it is the largest of the other payments. */
export function payoutRows<Row extends LedgerRow>(ledger: readonly Row[]): Row[] {
  const named = rowsOf(ledger, ['PAYOUT']);
  const others = rowsOf(ledger, ['DEPOSIT', 'FINAL', 'OTHER']).sort((a, b) => b.amount - a.amount);
  return named.length > 0 ? named : others.slice(0, 1);
}

/** `owed` is undefined while the booking has no price. */
export function paymentStatusOf(
  ledger: readonly LedgerRow[],
  owed: Cents | undefined,
): PaymentStatus {
  const paid = netPaid(ledger);
  if (paid <= 0) return latestRow(ledger, 'REFUND') ? 'REFUNDED' : 'UNPAID';
  return owed !== undefined && paid >= owed ? 'PAID' : 'PARTIAL';
}
