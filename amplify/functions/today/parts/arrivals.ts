import { checkInFor } from '#domain/arrival/check-in';
import { addDays } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { getRows, queryRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { namedStays } from './named-stays';

/** The confirmed stays that begin or end today or tomorrow. */
export async function arrivals({ today }: Asking) {
  const tomorrow = addDays(today, 1);
  const coming = await queryRows('Booking', {
    index: 'byStatus',
    key: ['status', 'CONFIRMED'],
    between: ['checkOutDate', today, addDays(tomorrow, LIMITS.stayNights)],
    // Confirmed stays never overlap, so no more than three touch two days.
    limit: 3,
  });
  const moving = coming.filter(({ checkInDate, checkOutDate }) =>
    [checkInDate, checkOutDate].some((day) => day === today || day === tomorrow),
  );
  const [stays, checkIns] = await Promise.all([
    namedStays(moving),
    getRows(
      'CheckIn',
      moving.map(({ id }) => id),
    ),
  ]);
  return stays.map(({ stay, booking }) => ({
    ...stay,
    specialRequests: booking.specialRequests,
    checkIn: checkInFor(
      booking,
      checkIns.find(({ id }) => id === booking.id),
    ),
  }));
}
