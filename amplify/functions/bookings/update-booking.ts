import { bookingChangesSchema, type BookingChanges } from '#domain/bookings/booking-input';
import { isOutsideStay } from '#domain/bookings/service-input';
import { formatDay } from '#domain/days/format-day';
import { parseInput } from '#domain/input/parse-input';
import type { Row } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { closeCheckIn } from '../../shared/arrival/close-check-in';
import { openBooking } from '../../shared/bookings/booking-file';
import { reviseBooking } from '../../shared/bookings/revise-booking';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { requireContact } from '../../shared/contacts/add-contact';
import { forgetGuestSteps } from '../../shared/guest/steps';
import type { Operation } from '../../shared/resolver';
import { getRow } from '../../shared/tables';
import { requireVersion, transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { moveExtras } from './move-extras';
import { tellGuest } from './tell-guest';

/** Whether the edit confirms nights that were not confirmed before. */
function confirmsNights(before: Row<'Booking'> | undefined, changes: BookingChanges): boolean {
  if (!before || (changes.status ?? before.status) !== 'CONFIRMED') return false;
  const keys = ['status', 'checkInDate', 'checkOutDate'] as const;
  return keys.some((key) => (changes[key] ?? before[key]) !== before[key]);
}

function strayServices(services: Row<'BookingService'>[], booking: Row<'Booking'>): string[] {
  return services.flatMap(({ name, serviceDate }) =>
    serviceDate && isOutsideStay(serviceDate, booking)
      ? `„${name}“ am ${formatDay(serviceDate)} liegt außerhalb des Aufenthalts.`
      : [],
  );
}

/** The next guest's page would show the former one's allergies. */
async function dropDietNotes(tx: Transaction, { serviceIds }: Row<'Booking'>): Promise<string[]> {
  const noted = (await tx.getAll('BookingService', serviceIds)).filter(({ dietNote }) => dietNote);
  for (const service of noted)
    tx.put('BookingService', { ...service, dietNote: null, version: service.version + 1 });
  return noted.length > 0 ? ['Die Hinweise des bisherigen Gastes zu Allergien sind entfernt.'] : [];
}

export const updateBooking: Operation<'updateBooking'> = async ({ input }, caller) => {
  const changes = parseInput(bookingChangesSchema, input);
  const [actor, before] = await Promise.all([actorOf(caller), getRow('Booking', input.id)]);
  const feedNotices = confirmsNights(before, changes) ? await refreshStaleFeeds() : [];

  const { booking, notices, mailNotices } = await transact(async (tx) => {
    const stored = await openBooking(tx, input.id);
    requireVersion(stored.booking, input.version);
    const stay = {
      checkInDate: changes.checkInDate ?? stored.booking.checkInDate,
      checkOutDate: changes.checkOutDate ?? stored.booking.checkOutDate,
    };
    const { file, summary } = input.strandedExtras
      ? await moveExtras(tx, stored, stay, input.strandedExtras)
      : { file: stored, summary: undefined };
    const after = await reviseBooking(tx, file, changes, actor, summary);
    const changesGuest = after.contactId !== stored.booking.contactId;
    if (changesGuest) {
      await forgetGuestSteps(tx, after.id);
      await closeCheckIn(tx, stored.booking);
    }
    const dropped = changesGuest ? await dropDietNotes(tx, after) : [];
    // Anyone can become a contact by enquiring, an editor too.
    if (!caller.isAdmin && changesGuest)
      tx.put('Contact', { ...(await requireContact(tx, after.contactId)), emailUnconfirmed: true });
    const { notifyGuest } = input;
    return {
      booking: after,
      notices: [...strayServices(file.services, after), ...dropped],
      mailNotices: await tellGuest(tx, { before: stored, after, actor, notifyGuest }),
    };
  });
  return { ...booking, notices: [...feedNotices, ...notices, ...mailNotices()] };
};
