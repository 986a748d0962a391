import { ERASED_GUEST, fullName } from '#domain/contacts/full-name';
import { useBookingGuest, type BookingGuest } from '#api/bookings/booking-guest';

export interface Guest {
  /** Empty while it loads. */
  name: string;
  contact?: BookingGuest | null;
}

/** Null where the guest has none; undefined while that is not known. */
export function useGuestEmail(contactId: string | null): string | null | undefined {
  const { data: contact } = useBookingGuest(contactId ?? undefined);
  return contact === undefined ? undefined : contact?.email || null;
}

export function useGuest(contactId: string | undefined, erasedAt?: string | null): Guest {
  const { data: contact, isPending } = useBookingGuest(contactId);
  if (erasedAt) return { name: ERASED_GUEST };
  if (!contactId) return { name: 'Kein Kontakt verknüpft' };
  if (contact) return { name: fullName(contact), contact };
  return { name: isPending ? '' : 'Kontakt nicht gefunden' };
}
