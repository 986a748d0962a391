import type { BookingSource, BookingStatus } from '#domain/bookings/booking-values';
import type { Day } from '#domain/days/day';

/** What a new booking starts from: an enquiry, a mail, a note, a portal stay or a click on a day. */
export interface BookingPrefill {
  contactId?: string | null;
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
  numberOfGuests?: number | null;
  childAges?: number[] | null;
  specialRequests?: string | null;
  status?: BookingStatus;
  source?: BookingSource;
  /** Takes over this portal stay. */
  importedStayId?: string;
}

export { DEFAULT_GUESTS } from '#domain/stays/default-guests';
