import { statusAfterBookings } from '#domain/bookings/contact-status';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import { requireContact } from '../contacts/add-contact';
import type { Transaction } from '../transaction';

async function storeBookingIds(
  tx: Transaction,
  contact: Row<'Contact'>,
  bookingIds: string[],
): Promise<void> {
  const bookings = await tx.getAll('Booking', bookingIds);
  const status = statusAfterBookings(contact.status, bookings, berlinDay(tx.now));
  tx.put('Contact', {
    ...contact,
    bookingIds,
    status,
    // An edit form opened before this would put the old status back.
    version: contact.version + (status === contact.status ? 0 : 1),
    lastActivityAt: tx.now.toISOString(),
  });
}

/** Lists the booking, already put, with its contact, whose status follows along. */
export async function attachToContact(tx: Transaction, booking: Row<'Booking'>): Promise<void> {
  const contact = await requireContact(tx, booking.contactId);
  await storeBookingIds(tx, contact, [...new Set([...contact.bookingIds, booking.id])]);
}

export async function detachFromContact(tx: Transaction, booking: Row<'Booking'>): Promise<void> {
  const contact = await tx.get('Contact', booking.contactId);
  if (!contact) return;
  await storeBookingIds(
    tx,
    contact,
    contact.bookingIds.filter((id) => id !== booking.id),
  );
}
