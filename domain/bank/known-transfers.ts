import { berlinDay } from '../days/berlin-time';
import { addDays, earlier, later, type Day } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import { hasGuessedDay, rowsOf, type LedgerRow } from '../payments/ledger';
import { isRefund } from '../payments/payment-values';
import type { BookedStay } from '../stays/booked-stay';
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

interface Ledger {
  booking: BookedStay & { createdAt: string };
  payments: readonly KnownPayment[];
}

/** The days on which a payment can have reached the account. */
interface Reach {
  from: Day;
  to: Day;
}

/** Rows that were typed in or imported, and may together be one transfer. */
export interface TypedTransfer extends Reach {
  rows: KnownPayment[];
  cents: Cents;
  paidOn: Day;
}

/** Hosts type the day on which the guest says it was sent, or the day on which they noticed it. */
const TYPED_DAYS = { before: 7, after: 31 };
/** Guests pay up to a year ahead, and the slowest portals in the month after the departure. */
const GUESSED_DAYS = { ahead: 366, afterDeparture: 45 };

function reachOf(row: KnownPayment, booking: Ledger['booking']): Reach {
  const from = addDays(row.paidOn, -TYPED_DAYS.after);
  const to = addDays(row.paidOn, TYPED_DAYS.before);
  if (!hasGuessedDay(row)) return { from, to };
  const atLatest = addDays(booking.checkOutDate, GUESSED_DAYS.afterDeparture);
  // A past stay is imported as paid, whether or not its portal has paid out yet.
  if (row.kind === 'PAYOUT')
    return { from: addDays(booking.checkInDate, -TYPED_DAYS.before), to: atLatest };
  return {
    from: addDays(row.paidOn, -GUESSED_DAYS.ahead),
    to: later(to, earlier(atLatest, berlinDay(booking.createdAt))),
  };
}

export const isNearInTime = ({ from, to }: Reach, { date }: Pick<Credit, 'date'>): boolean =>
  from <= date && date <= to;

/** What one booking's ledger holds by hand: each transfer, and each day's rows taken together. */
export function typedTransfers({ booking, payments }: Ledger): TypedTransfer[] {
  const typed = rowsOf(payments).filter(
    ({ credit, kind, method }) => !credit && !isRefund(kind) && method !== 'CASH',
  );
  const groups = typed.flatMap((row) => [
    typed.filter((other) => (other.transferId ?? other.id) === (row.transferId ?? row.id)),
    typed.filter(({ paidOn }) => paidOn === row.paidOn),
  ]);
  const distinct = new Map(groups.map((rows) => [rows.map(({ id }) => id).join(), rows]));
  return [...distinct.values()].flatMap((rows) => {
    const [first] = rows;
    const cents = sum(rows.map(({ amount }) => toCents(amount)));
    return first ? { rows, cents, paidOn: first.paidOn, ...reachOf(first, booking) } : [];
  });
}

/** Those of them that may be this very money. */
export const typedLookalikes = (
  ledger: Ledger,
  credit: Pick<Credit, 'date' | 'cents'>,
): TypedTransfer[] =>
  typedTransfers(ledger).filter(
    (transfer) => transfer.cents === credit.cents && isNearInTime(transfer, credit),
  );
