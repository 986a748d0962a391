import { z } from 'zod';
import { cancellationQuote } from '#domain/bookings/cancellation-quote';
import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { formatCents, toCents, toEuros } from '#domain/money/cents';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { reviseBooking } from '../../shared/bookings/revise-booking';
import type { Operation } from '../../shared/resolver';
import { requireVersion, transact } from '../../shared/transact';
import { tellGuest } from './tell-guest';

const schema = z.object({
  cancelledOn: field.optional(field.day('Storniert am')),
  fee: field.euros('Stornogebühr').nullish(),
});

/** The host may ask less than the terms allow, never more. */
function cancellation(booking: Row<'Booking'>, input: z.output<typeof schema>, now: Date) {
  const at = input.cancelledOn
    ? berlinInstant(input.cancelledOn, '00:00')
    : new Date(booking.cancelledAt ?? now);
  if (at > now) throw new Refusal('INVALID', 'Die Stornierung darf nicht in der Zukunft liegen.');
  const { feeCents, mostCents } = cancellationQuote(booking, berlinDay(at));
  if (toCents(input.fee) > mostCents) {
    throw new Refusal(
      'INVALID',
      `Nach den Bedingungen der Buchung beträgt die Stornogebühr höchstens ${formatCents(mostCents)}.`,
    );
  }
  return {
    cancelledAt: (berlinDay(at) === berlinDay(now) ? now : at).toISOString(),
    cancellationFee: input.fee ?? toEuros(feeCents),
  };
}

/** Called on a cancelled booking, it corrects the fee or the day. */
export const cancelBooking: Operation<'cancelBooking'> = async ({ input }, caller) => {
  const values = parseInput(schema, input);
  const actor = await actorOf(caller);
  const { booking, mailNotices } = await transact(async (tx) => {
    const file = await openBooking(tx, input.id);
    const isCancelled = file.booking.status === 'CANCELLED';
    if (isCancelled && values.fee == null && !values.cancelledOn) return { booking: file.booking };
    requireVersion(file.booking, input.version);
    const revision = {
      status: 'CANCELLED',
      ...cancellation(file.booking, values, tx.now),
    } as const;
    const summary = isCancelled ? 'Stornierung geändert' : 'Buchung storniert';
    const after = await reviseBooking(tx, file, revision, actor, summary);
    const { notifyGuest } = input;
    return {
      booking: after,
      mailNotices: await tellGuest(tx, { before: file, after, actor, notifyGuest }),
    };
  });
  return { ...booking, notices: mailNotices?.() ?? [] };
};
