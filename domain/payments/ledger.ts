import type { Day } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import type { PaymentKind, PaymentMethod, PaymentStatus } from './payment-values';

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

export function ledgerTotal(ledger: readonly LedgerRow[], ...kinds: PaymentKind[]): Cents {
  return sum(rowsOf(ledger, kinds).map(({ amount }) => toCents(amount)));
}

/** What the hosts have received for the stay and kept. The resort tax is not theirs. */
export function netPaid(ledger: readonly LedgerRow[]): Cents {
  return ledgerTotal(ledger, 'DEPOSIT', 'FINAL', 'OTHER') - ledgerTotal(ledger, 'REFUND');
}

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
  if (paid <= 0) return ledgerTotal(ledger, 'REFUND') > 0 ? 'REFUNDED' : 'UNPAID';
  return owed !== undefined && paid >= owed ? 'PAID' : 'PARTIAL';
}
