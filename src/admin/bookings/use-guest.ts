import { fullName } from '#domain/contacts/full-name';
import { useBookingGuest, type BookingGuest } from '#api/bookings/booking-guest';

export interface Guest {
  /** Empty while it loads. */
  name: string;
  contact?: BookingGuest | null;
}

export const ERASED_GUEST = 'Gast gelöscht';

export function useGuest(contactId: string | undefined, erasedAt?: string | null): Guest {
  const { data: contact, isPending } = useBookingGuest(contactId);
  if (erasedAt) return { name: ERASED_GUEST };
  if (!contactId) return { name: 'Kein Kontakt verknüpft' };
  if (contact) return { name: fullName(contact), contact };
  return { name: isPending ? '' : 'Kontakt nicht gefunden' };
}
