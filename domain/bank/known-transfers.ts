import { daysBetween, type Day } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import { rowsOf, type LedgerRow } from '../payments/ledger';
import { isRefund } from '../payments/payment-values';
import type { Credit, NumberedCredit } from './credit';

export interface KnownPayment extends LedgerRow {
  id: string;
  bookingId: string;
  transferId?: string | null;
  payer?: string | null;
  credit?: { id: string; amount: number; ordinal: number } | null;
}

/** The credit that a row was recorded from. An erased guest's has no words, which fits any. */
export function creditOf(row: KnownPayment): NumberedCredit | undefined {
  if (!row.credit) return undefined;
  const { amount, ordinal } = row.credit;
  const words = { name: row.payer ?? '', reference: row.reference ?? '' };
  return { ...words, date: row.paidOn, cents: toCents(amount), ordinal };
}

/** Rows that were typed in, and may together be one transfer. */
export interface TypedTransfer {
  rows: KnownPayment[];
  cents: Cents;
  paidOn: Day;
}

/** Hosts type the day on which the guest says it was sent, or the day on which they noticed it. */
const TYPED_DAYS = { before: 7, after: 31 };

export function isNearInTime({ paidOn }: { paidOn: Day }, credit: Pick<Credit, 'date'>): boolean {
  const days = daysBetween(credit.date, paidOn);
  return days >= -TYPED_DAYS.before && days <= TYPED_DAYS.after;
}

/** What one booking's ledger holds by hand: each transfer, and each day's rows taken together. */
export function typedTransfers(ledger: readonly KnownPayment[]): TypedTransfer[] {
  const typed = rowsOf(ledger).filter(
    ({ credit, kind, method }) => !credit && !isRefund(kind) && method !== 'CASH',
  );
  const groups = typed.flatMap((row) => [
    typed.filter((other) => (other.transferId ?? other.id) === (row.transferId ?? row.id)),
    typed.filter(({ paidOn }) => paidOn === row.paidOn),
  ]);
  const distinct = new Map(groups.map((rows) => [rows.map(({ id }) => id).join(), rows]));
  return [...distinct.values()].map((rows) => ({
    rows,
    cents: sum(rows.map(({ amount }) => toCents(amount))),
    paidOn: rows[0]?.paidOn ?? '',
  }));
}

/** Those of them that may be this very money. */
export const typedLookalikes = (
  ledger: readonly KnownPayment[],
  credit: Pick<Credit, 'date' | 'cents'>,
): TypedTransfer[] =>
  typedTransfers(ledger).filter(
    (transfer) => transfer.cents === credit.cents && isNearInTime(transfer, credit),
  );
