import type { Day } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import {
  isRefund,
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

const rowsOf = (ledger: readonly LedgerRow[], kinds: readonly PaymentKind[]) =>
  ledger.filter(({ kind, voidedAt }) => !voidedAt && kinds.includes(kind));

/** Negative for money that went back to the guest. */
export const signedCents = ({ kind, amount }: Pick<LedgerRow, 'kind' | 'amount'>): Cents =>
  isRefund(kind) ? -toCents(amount) : toCents(amount);

export function ledgerTotal(ledger: readonly LedgerRow[], ...kinds: PaymentKind[]): Cents {
  return sum(rowsOf(ledger, kinds).map(signedCents));
}

/** What the hosts have received for the stay and kept. The resort tax is not theirs. */
export function netPaid(ledger: readonly LedgerRow[]): Cents {
  return ledgerTotal(ledger, ...STAY_PAYMENTS, 'REFUND');
}

export function netResortTax(ledger: readonly LedgerRow[]): Cents {
  return ledgerTotal(ledger, 'RESORT_TAX', 'RESORT_TAX_REFUND');
}

/** The stay and the resort tax are kept apart, so neither can be refunded out of the other. */
export const refundsTooMuch = (ledger: readonly LedgerRow[]): boolean =>
  netPaid(ledger) < 0 || netResortTax(ledger) < 0;

export function latestRow(ledger: readonly LedgerRow[], kind: PaymentKind): LedgerRow | undefined {
  return rowsOf(ledger, [kind])
    .sort((a, b) => a.paidOn.localeCompare(b.paidOn))
    .at(-1);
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
