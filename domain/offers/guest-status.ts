import { isFirm, type BookingStatus } from '../bookings/booking-values';
import type { ContactStatus } from '../contacts/contact-values';
import type { Day } from '../days/day';

interface Visit {
  status: BookingStatus;
  checkInDate: Day;
  checkOutDate: Day;
}

export const hasArrived = (visit: Visit, today: Day): boolean =>
  isFirm(visit) && visit.checkInDate <= today;

const isExpected = (bookings: readonly Visit[], today: Day) =>
  bookings.some(({ status, checkInDate }) => status === 'CONFIRMED' && checkInDate > today);

/** A first stay makes a guest and a second a regular. Regulars from before the records stay so. */
export function statusOnArrival(
  current: ContactStatus,
  bookings: readonly Visit[],
  today: Day,
): ContactStatus {
  const stays = bookings.filter((booking) => hasArrived(booking, today));
  if (stays.length > 1 || current === 'STAMMGAST') return 'STAMMGAST';
  // A past stay copied from paper must not hide that the contact has booked again.
  return stays.some(({ checkOutDate }) => checkOutDate >= today) || !isExpected(bookings, today)
    ? 'GAST'
    : current;
}
