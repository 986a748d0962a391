import type { BookingSource } from '#domain/bookings/booking-values';
import type { Contact } from '#api/contacts/contact';
import type { BookingPrefill } from '../bookings/booking-prefill';
import type { WishedStay } from './describe-stay';

export interface Origin {
  contact: Contact;
  source: BookingSource;
}

export function prefillOf({ contact, source }: Origin, stay: WishedStay): BookingPrefill {
  const { checkInDate, checkOutDate, guestCount, childAges, specialRequests } = stay;
  return {
    ...{ checkInDate, checkOutDate, childAges, specialRequests, source },
    contactId: contact.id,
    numberOfGuests: guestCount,
    status: 'CONFIRMED',
  };
}
