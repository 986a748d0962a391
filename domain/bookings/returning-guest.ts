import type { Day } from '../days/day';
import type { BookedStay } from '../stays/booked-stay';

type KnownBooking = BookedStay & { status: string };

/**
 * Whether a contact has a finished stay before the one that begins on `checkIn`. So a first stay
 * that is entered afterwards counts neither itself nor later ones.
 */
export function isReturningGuest(
  bookings: readonly KnownBooking[],
  checkIn: Day,
  today: Day,
): boolean {
  return bookings.some(
    ({ status, checkOutDate }) =>
      checkOutDate <= checkIn &&
      (status === 'COMPLETED' || (status === 'CONFIRMED' && checkOutDate <= today)),
  );
}
