import type { BookingStatus } from '../bookings/booking-values';
import type { ContactStatus } from '../contacts/contact-values';
import type { Day } from '../days/day';

interface Visit {
  status: BookingStatus;
  checkInDate: Day;
}

export const hasArrived = ({ status, checkInDate }: Visit, today: Day): boolean =>
  (status === 'CONFIRMED' || status === 'COMPLETED') && checkInDate <= today;

/** A first stay makes a guest and a second a regular. Regulars from before the records stay so. */
export function statusOnArrival(
  knownAs: readonly (ContactStatus | null | undefined)[],
  bookings: readonly Visit[],
  today: Day,
): ContactStatus {
  const stays = bookings.filter((booking) => hasArrived(booking, today)).length;
  return stays > 1 || knownAs.includes('STAMMGAST') ? 'STAMMGAST' : 'GAST';
}

/** An offer that came to nothing is no cancellation. Nor does it put anyone back on the waiting list. */
export function statusAfterOffer(before: ContactStatus | null | undefined): ContactStatus {
  return before === 'GAST' || before === 'STAMMGAST' || before === 'GEBUCHT'
    ? before
    : 'INTERESSENT';
}
