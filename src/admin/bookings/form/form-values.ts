import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import type { Booking } from '#api/bookings/bookings';
import { DEFAULT_GUESTS, type BookingPrefill } from '../booking-prefill';
import { isReserved } from '../is-reserved';
import type { BookingFormValues } from './booking-form';

const NO_NEW_CONTACT = {
  isNewContact: false,
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
} as const;

export function valuesForNew(prefill: BookingPrefill) {
  const isFromPortal = Boolean(prefill.importedStayId);
  return {
    ...NO_NEW_CONTACT,
    isNewContact: !prefill.contactId,
    contactId: prefill.contactId ?? null,
    checkInDate: prefill.checkInDate ?? null,
    checkOutDate: prefill.checkOutDate ?? null,
    numberOfGuests: prefill.numberOfGuests ?? DEFAULT_GUESTS,
    childAges: prefill.childAges ?? [],
    resortTaxExemptGuests: 0,
    status: prefill.status ?? 'CONFIRMED',
    holdUntil: null,
    confirmedOn: null,
    source: prefill.source ?? 'DIRECT',
    // A portal collects the money and writes to the guest itself.
    mailsMuted: isFromPortal,
    specialRequests: prefill.specialRequests ?? '',
    notes: '',
    basePrice: null,
    price: null,
    keepDeadlines: false,
    strandedExtras: 'KEEP' as const,
    notifyGuest: false,
    commission: null,
    discount: null,
    discountType: 'FIXED' as const,
    discountReason: '',
    services: [],
  };
}

export function valuesOf(booking: Booking): BookingFormValues {
  return {
    ...valuesForNew({ contactId: booking.contactId }),
    contactId: booking.contactId,
    checkInDate: booking.checkInDate,
    checkOutDate: booking.checkOutDate,
    numberOfGuests: booking.numberOfGuests,
    childAges: booking.childAges,
    resortTaxExemptGuests: booking.resortTaxExemptGuests ?? 0,
    status: booking.status,
    holdUntil: booking.holdUntil && isReserved(booking) ? berlinDay(booking.holdUntil) : null,
    confirmedOn: booking.confirmedOn ?? null,
    source: booking.source,
    mailsMuted: booking.mailsMuted ?? false,
    specialRequests: booking.specialRequests ?? '',
    notes: booking.notes ?? '',
    discount: booking.discount || null,
    discountType: booking.discountType ?? 'FIXED',
    discountReason: booking.discountReason ?? '',
  };
}

/** The fields that creating and updating share, as the API names them. */
export function bookingFieldsOf(values: BookingFormValues) {
  const { isNewContact, firstName, lastName, email, phone, strandedExtras, ...booking } = values;
  const { services, basePrice, holdUntil, price, keepDeadlines, ...same } = booking;
  const reserves = holdUntil && values.status === 'PENDING';
  return {
    ...same,
    agreedPrice: basePrice,
    holdUntil: reserves ? berlinInstant(holdUntil, '23:59').toISOString() : null,
  };
}
