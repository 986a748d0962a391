import type { Row } from '../../data/rows';
import { getRows } from '../tables';

export interface BookedGuest {
  booking: Row<'Booking'>;
  /** None once the guest has been erased. */
  contact: Row<'Contact'> | undefined;
}

/** The bookings among these ids, each with its contact, by id. */
export async function loadBookedGuests(ids: readonly string[]): Promise<Map<string, BookedGuest>> {
  const bookings = await getRows('Booking', ids);
  const contactIds = bookings.map(({ contactId }) => contactId);
  const contacts = new Map((await getRows('Contact', contactIds)).map((row) => [row.id, row]));
  return new Map(
    bookings.map((booking) => [booking.id, { booking, contact: contacts.get(booking.contactId) }]),
  );
}
