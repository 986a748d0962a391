import { z } from 'zod';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { describePayments, refundsTooMuch } from '#domain/payments/ledger';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

const schema = z.object({ reason: field.optional(field.line('Grund', LIMITS.subject)) });

export const voidPayment: Operation<'voidPayment'> = async ({ input }, caller) => {
  const { reason } = parseInput(schema, input);
  const actor = await actorOf(caller);

  return transact(async (tx) => {
    const named = await tx.get('Payment', input.id);
    if (!named) throw new Refusal('NOT_FOUND', 'Zahlung nicht gefunden.');
    if (named.voidedAt) return named;

    const file = await openBooking(tx, named.bookingId);
    const isMeant = ({ id, transferId, voidedAt }: Row<'Payment'>) =>
      id === named.id ||
      (input.wholeTransfer && transferId && transferId === named.transferId && !voidedAt);
    const voiding = { voidedAt: tx.now.toISOString(), voidedBy: actor.id, voidReason: reason };
    const payments = file.payments.map((row) =>
      isMeant(row) ? tx.put('Payment', { ...row, ...voiding }) : row,
    );
    if (refundsTooMuch(payments)) {
      throw new Refusal(
        'IN_USE',
        'Diese Zahlung wurde schon erstattet. Bitte annullieren Sie zuerst die Erstattung.',
      );
    }
    const summary = `${describePayments(file.payments.filter(isMeant))} annulliert`;
    await storeBooking(tx, file.booking, { ...file, payments }, actor, summary);
    return tx.get('Payment', named.id);
  });
};
