import { useMemo } from 'react';
import { searchTextOf } from '#domain/contacts/contact-search';
import { fullName } from '#domain/contacts/full-name';
import { useBookings, type BookingSummary } from '#api/bookings/bookings';
import { useContactList } from '#api/contacts/contact-list';
import { joinQueries } from '#kit';
import { ERASED_GUEST } from './use-guest';

export interface GuestBookingSummary extends BookingSummary {
  guest: string;
  lastName?: string;
  email?: string | null;
  searchText: string;
}

/** All bookings with their guests: two lists joined here, not one request per row on the server. */
export function useGuestBookings() {
  const bookings = useBookings();
  const contacts = useContactList();
  const data = useMemo((): GuestBookingSummary[] | undefined => {
    if (!bookings.data || !contacts.data) return undefined;
    const byId = new Map(contacts.data.map((contact) => [contact.id, contact]));
    return bookings.data.map((booking) => {
      const contact = byId.get(booking.contactId);
      const missing = booking.guestErasedAt ? ERASED_GUEST : 'Kontakt nicht gefunden';
      return {
        ...booking,
        guest: contact ? fullName(contact) : missing,
        lastName: contact?.lastName,
        email: contact?.email,
        searchText: contact ? searchTextOf(contact) : '',
      };
    });
  }, [bookings.data, contacts.data]);
  return joinQueries(data, [bookings, contacts]);
}
