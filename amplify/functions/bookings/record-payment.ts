import { commissionPercentOf } from '#domain/bookings/commission';
import { isFromPortal } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import { formatCents } from '#domain/money/cents';
import { describePayments, refundable, refundsTooMuch, rowsOf } from '#domain/payments/ledger';
import { paymentSchema, transferSchema } from '#domain/payments/payment-input';
import { isRefund, PORTAL_KINDS } from '#domain/payments/payment-values';
import { Refusal } from '#domain/refusal';
import { ALL, type Row } from '../../data/rows';
import { actorOf, type Actor } from '../../shared/actors';
import { openBooking, type BookingFile } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { idForRequest, idFrom } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

/** Two hosts who read the same bank statement would otherwise both record it. */
export function requireKnown({ payments }: BookingFile, known: number | null | undefined): void {
  const unseen = rowsOf(payments.slice(known ?? payments.length));
  if (unseen.length === 0) return;
  throw new Refusal('STALE', `Inzwischen wurde erfasst: ${describePayments(unseen)}.`);
}

function requireFitting({ booking, payments }: BookingFile, added: Row<'Payment'>[]): void {
  if (!isFromPortal(booking) && added.some(({ kind }) => PORTAL_KINDS.includes(kind))) {
    throw new Refusal(
      'INVALID',
      'Diese Art von Zahlung gibt es nur bei Buchungen aus einem Portal.',
    );
  }
  const refund = added.find(({ kind }) => isRefund(kind));
  if (!refund || !refundsTooMuch([...payments, ...added])) return;
  const paid = formatCents(refundable(payments, refund.kind));
  throw new Refusal('INVALID', `Erstattet werden kann höchstens, was bezahlt wurde: ${paid}.`);
}

function withCommission(booking: Row<'Booking'>, euros: number | null | undefined) {
  if (euros == null) return booking;
  const commissionPercent = commissionPercentOf(booking, euros);
  return { ...booking, commissionPercent, version: booking.version + 1 };
}

interface Addition {
  added: Row<'Payment'>[];
  commission: number | null | undefined;
  actor: Actor;
  /** Ends the sentence in the booking's history. */
  how: string;
}

/** Lets the booking follow rows that were just put. */
export async function addPayments(tx: Transaction, file: BookingFile, addition: Addition) {
  const { added, commission, actor, how } = addition;
  requireFitting(file, added);
  const booking = withCommission(file.booking, isFromPortal(file.booking) ? commission : null);
  const changed = { ...file, booking, payments: [...file.payments, ...added] };
  await storeBooking(tx, file.booking, changed, actor, `${describePayments(added)} ${how}`);
}

/** Records all parts of a transfer or none, and answers with the first. */
export const recordPayment: Operation<'recordPayment'> = async ({ input }, caller) => {
  const values = parseInput(paymentSchema(berlinDay(new Date())), input);
  const { furtherParts, commission } = parseInput(transferSchema, input);
  const { bookingId } = input;
  const id = idForRequest(`payment/${bookingId}`, input.requestId);
  const actor = await actorOf(caller);

  return transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    const recordedBefore = file.payments.find((payment) => payment.id === id);
    if (recordedBefore) return recordedBefore;
    requireKnown(file, input.knownPayments);

    const transferId = furtherParts?.length ? id : null;
    const shared = { ...values, bookingId, transferId, listKey: ALL, createdBy: actor.id };
    const first = tx.put('Payment', { ...shared, id });
    const further = (furtherParts ?? []).map((part, n) =>
      tx.put('Payment', { ...shared, ...part, id: idFrom(id, String(n)) }),
    );
    await addPayments(tx, file, { added: [first, ...further], commission, actor, how: 'erfasst' });
    return first;
  });
};
