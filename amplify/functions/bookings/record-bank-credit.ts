import { randomUUID } from 'node:crypto';
import { isSameCredit, type NumberedCredit } from '#domain/bank/credit';
import { creditSchema, MOST_CREDITS_OF_A_DAY_AND_SUM } from '#domain/bank/credit-input';
import { creditOf, typedLookalikes } from '#domain/bank/known-transfers';
import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import { sum, toCents } from '#domain/money/cents';
import { describePayments } from '#domain/payments/ledger';
import { Refusal } from '#domain/refusal';
import { ALL, type Row } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { openBooking, type BookingFile } from '../../shared/bookings/booking-file';
import { idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { addPayments, requireKnown } from './record-payment';

type Payment = Row<'Payment'>;

/**
 * A credit's first row takes the first free one of these ids. So all credits of a day and sum are
 * found by key, and two devices that record at once meet in the same row.
 */
const placesOf = ({ date, cents }: NumberedCredit) =>
  Array.from({ length: MOST_CREDITS_OF_A_DAY_AND_SUM }, (_, place) =>
    idFrom('credit', date, String(cents), String(place)),
  );

/** The first row of an earlier recording that still counts. A voided one must have been seen. */
async function recordedBefore(
  tx: Transaction,
  firstRows: readonly Payment[],
  credit: NumberedCredit,
  despite: readonly string[],
): Promise<Payment | undefined> {
  const same = firstRows.filter((row) => {
    const recorded = creditOf(row);
    return recorded && isSameCredit(recorded, credit);
  });
  for (const first of same) {
    const rows = await tx.getAll('Payment', first.credit?.paymentIds ?? []);
    if (rows.some(({ voidedAt }) => !voidedAt)) return first;
  }
  if (same.every(({ id }) => despite.includes(id))) return undefined;
  throw new Refusal('DUPLICATE', 'Dieser Eingang wurde schon einmal erfasst und dann annulliert.');
}

function requireNotTyped(
  file: BookingFile,
  share: Pick<NumberedCredit, 'date' | 'cents'>,
  despite: readonly string[],
): void {
  const typed = typedLookalikes(file, share).find(({ rows }) =>
    rows.some(({ id }) => !despite.includes(id)),
  );
  if (!typed) return;
  throw new Refusal('DUPLICATE', `Schon von Hand erfasst: ${describePayments(typed.rows)}.`);
}

/** Records a statement's credit on all of its bookings or on none, and once however often it comes. */
export const recordBankCredit: Operation<'recordBankCredit'> = async ({ input }, caller) => {
  const { shares, ...values } = parseInput(creditSchema(berlinDay(new Date())), input);
  const { amount, paidOn, payer, reference } = values;
  const ordinal = values.ordinal ?? 0;
  const words = { name: payer ?? '', reference: reference ?? '' };
  const credit = { ...words, date: paidOn, cents: toCents(amount), ordinal };
  const despite = input.despite ?? [];
  const actor = await actorOf(caller);

  return transact(async (tx) => {
    const places = placesOf(credit);
    const taken = await tx.getAll('Payment', places);
    const earlier = await recordedBefore(tx, taken, credit, despite);
    if (earlier) return { id: earlier.id, isNew: false };
    const id = places.find((place) => !taken.some((row) => row.id === place));
    if (!id) throw new Refusal('LIMIT', 'An diesem Tag gibt es zu viele Eingänge dieser Höhe.');

    const planned = shares.map((share, s) => ({
      ...share,
      parts: share.parts.map((part, p) => ({ ...part, id: s + p === 0 ? id : randomUUID() })),
    }));
    const paymentIds = planned.flatMap(({ parts }) => parts.map((part) => part.id));
    const shared = {
      ...({ paidOn, payer, reference, method: 'BANK_TRANSFER' } as const),
      credit: { id, amount, ordinal, paymentIds },
      listKey: ALL,
      createdBy: actor.id,
    };
    for (const { bookingId, parts, commission, knownPayments } of planned) {
      const file = await openBooking(tx, bookingId);
      const cents = sum(parts.map((part) => toCents(part.amount)));
      requireNotTyped(file, { date: paidOn, cents }, despite);
      requireKnown(file, knownPayments);
      const transferId = parts.length > 1 ? parts[0]?.id : null;
      // What was erased of a guest must not come back with their money.
      const erased = file.booking.guestErasedAt ? { payer: null, reference: null } : {};
      const added = parts.map((part) =>
        tx.put('Payment', { ...shared, ...erased, ...part, bookingId, transferId }),
      );
      await addPayments(tx, file, { added, commission, actor, how: 'aus dem Kontoauszug erfasst' });
    }
    return { id, isNew: true };
  });
};
