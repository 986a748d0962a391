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
  current: ContactStatus,
  bookings: readonly Visit[],
  today: Day,
): ContactStatus {
  const stays = bookings.filter((booking) => hasArrived(booking, today)).length;
  return stays > 1 || current === 'STAMMGAST' ? 'STAMMGAST' : 'GAST';
}
