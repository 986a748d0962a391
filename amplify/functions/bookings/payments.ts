import { z } from 'zod';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { formatCents, formatEuros } from '#domain/money/cents';
import { netPaid, netResortTax, refundsTooMuch } from '#domain/payments/ledger';
import { paymentSchema } from '#domain/payments/payment-input';
import { PAYMENT_KIND_LABELS } from '#domain/payments/payment-values';
import { Refusal } from '#domain/refusal';
import { ALL, type Row } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { idForRequest } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

function describe({ kind, amount, paidOn }: Row<'Payment'>): string {
  return `${PAYMENT_KIND_LABELS[kind]} über ${formatEuros(amount)} vom ${formatDay(paidOn)}`;
}

export const recordPayment: Operation<'recordPayment'> = async ({ input }, caller) => {
  const values = parseInput(paymentSchema(berlinDay(new Date())), input);
  const { bookingId } = input;
  const id = idForRequest(`payment/${bookingId}`, input.requestId);
  const actor = await actorOf(caller);

  return transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    const recordedBefore = file.payments.find((payment) => payment.id === id);
    if (recordedBefore) return recordedBefore;

    const payment = tx.put('Payment', {
      ...values,
      id,
      bookingId,
      listKey: ALL,
      createdBy: actor.id,
    });
    const payments = [...file.payments, payment];
    if (refundsTooMuch(payments)) {
      const paid = formatCents((values.kind === 'REFUND' ? netPaid : netResortTax)(file.payments));
      throw new Refusal('INVALID', `Erstattet werden kann höchstens, was bezahlt wurde: ${paid}.`);
    }
    await storeBooking(
      tx,
      file.booking,
      { ...file, payments },
      actor,
      `${describe(payment)} erfasst`,
    );
    return payment;
  });
};

const voidSchema = z.object({ reason: field.optional(field.line('Grund', LIMITS.subject)) });

export const voidPayment: Operation<'voidPayment'> = async ({ input }, caller) => {
  const { reason } = parseInput(voidSchema, input);
  const actor = await actorOf(caller);

  return transact(async (tx) => {
    const stored = await tx.get('Payment', input.id);
    if (!stored) throw new Refusal('NOT_FOUND', 'Zahlung nicht gefunden.');
    if (stored.voidedAt) return stored;

    const file = await openBooking(tx, stored.bookingId);
    const voidedAt = tx.now.toISOString();
    const payment = tx.put('Payment', {
      ...stored,
      voidedAt,
      voidedBy: actor.id,
      voidReason: reason,
    });
    const payments = file.payments.map((other) => (other.id === payment.id ? payment : other));
    if (refundsTooMuch(payments)) {
      throw new Refusal(
        'IN_USE',
        'Diese Zahlung wurde schon erstattet. Bitte annullieren Sie zuerst die Erstattung.',
      );
    }
    await storeBooking(
      tx,
      file.booking,
      { ...file, payments },
      actor,
      `${describe(payment)} annulliert`,
    );
    return payment;
  });
};
