import { requireSumsWithinLimit } from '#domain/bookings/amount-limit';
import { bookingChanges } from '#domain/bookings/booking-changes';
import { totalsOf } from '#domain/bookings/totals';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import type { Actor } from '../actors';
import type { Transaction } from '../transaction';
import type { BookingFile } from './booking-file';
import { eventId } from './event-ids';
import { attachToContact, detachFromContact } from './follow-contact';
import { holdNights } from './hold-nights';

/**
 * The one way to write a booking: its totals, its hold on the calendar, its contact and its history
 * change with it. The caller has already put or deleted the payments and services that changed.
 */
export async function storeBooking(
  tx: Transaction,
  before: Row<'Booking'> | undefined,
  { booking, payments, services }: BookingFile,
  actor: Actor,
  summary: string,
): Promise<Row<'Booking'>> {
  await holdNights(tx, before, booking, actor);
  const eventCount = ((await tx.get('Booking', booking.id))?.eventCount ?? 0) + 1;
  const stored = tx.put('Booking', {
    ...booking,
    eventCount,
    ...totalsOf(booking, services, payments, berlinDay(tx.now)),
    paymentIds: payments.map(({ id }) => id),
    serviceIds: services.map(({ id }) => id),
  });
  requireSumsWithinLimit(before, stored);

  if (before && before.contactId !== stored.contactId) await detachFromContact(tx, before);
  const standing = (row?: Row<'Booking'>) => [row?.contactId, row?.status, !row?.holdUntil].join();
  if (standing(before) !== standing(stored) && !stored.guestErasedAt)
    await attachToContact(tx, stored);

  tx.put('BookingEvent', {
    id: eventId(stored.id, eventCount),
    bookingId: stored.id,
    summary,
    changes: bookingChanges(before ?? {}, stored),
    actorId: actor.id,
    actorName: actor.name,
  });
  return stored;
}
