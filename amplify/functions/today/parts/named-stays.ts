import { fullName } from '#domain/contacts/full-name';
import type { Row } from '../../../data/rows';
import { getRows } from '../../../shared/tables';

/** Each booking beside the little that a row says about it: whose stay it is, and when. */
export async function namedStays(bookings: readonly Row<'Booking'>[]) {
  const contacts = await getRows(
    'Contact',
    bookings.map(({ contactId }) => contactId),
  );
  const names = new Map(contacts.map((contact) => [contact.id, fullName(contact)]));
  return bookings.map((booking) => {
    const { id, contactId, checkInDate, checkOutDate, numberOfGuests } = booking;
    const guest = names.get(contactId) ?? fullName({});
    return { booking, stay: { id, contactId, guest, checkInDate, checkOutDate, numberOfGuests } };
  });
}
