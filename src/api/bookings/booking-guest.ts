import { skipToken, useQuery } from '@tanstack/react-query';
import { fullName } from '#domain/contacts/full-name';
import { staff, type Row } from '../client';

const GUEST_FIELDS = ['id', 'firstName', 'lastName', 'email', 'phone'] as const;

export type BookingGuest = Pick<Row<'Contact'>, (typeof GUEST_FIELDS)[number]>;

const fetchBookingGuest = (id: string): Promise<BookingGuest | null> =>
  staff.find((client) => client.models.Contact.get({ id }, { selectionSet: GUEST_FIELDS }));

export const useBookingGuest = (contactId: string | undefined) =>
  useQuery({
    queryKey: ['booking-guest', contactId],
    queryFn: contactId ? () => fetchBookingGuest(contactId) : skipToken,
  });

export interface GuestBooking {
  guest: string;
  booking: Row<'Booking'>;
}

export async function withGuest(booking: Row<'Booking'>): Promise<GuestBooking> {
  const contact = await fetchBookingGuest(booking.contactId);
  return { guest: fullName(contact ?? {}), booking };
}
