import { useQuery } from '@tanstack/react-query';
import { staff } from '../client';
import { fetchBooking, type Booking } from './bookings';
import { completeByKey } from './complete-by-key';

async function fetchContactBookings(contactId: string): Promise<Booking[]> {
  const [contact, indexed] = await Promise.all([
    staff.find((client) =>
      client.models.Contact.get({ id: contactId }, { selectionSet: ['bookingIds'] }),
    ),
    staff.all((client, page) => client.models.Booking.bookingsByContact({ contactId }, page)),
  ]);
  const bookings = await completeByKey<Booking>(contact?.bookingIds ?? [], indexed, fetchBooking);
  return bookings.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

export const useContactBookings = (contactId: string, enabled = true) =>
  useQuery({
    enabled,
    queryKey: ['contact-bookings', contactId],
    queryFn: () => fetchContactBookings(contactId),
  });
