import type { Day } from '#domain/days/day';
import { queryRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { namedStays } from './named-stays';

const SHOWN = 5;

const nextToDepart = (status: 'CONFIRMED' | 'PENDING', today: Day, limit: number) =>
  queryRows('Booking', {
    index: 'byStatus',
    key: ['status', status],
    between: ['checkOutDate', today, '9'],
    limit,
  });

/** The index orders by departure. Only pending bookings overlap, so of those it takes some more. */
export async function upcoming({ today }: Asking) {
  const lists = await Promise.all([
    nextToDepart('CONFIRMED', today, SHOWN),
    nextToDepart('PENDING', today, SHOWN * 2),
  ]);
  const next = lists.flat().sort((a, b) => a.checkInDate.localeCompare(b.checkInDate));
  const named = await namedStays(next.slice(0, SHOWN));
  return named.map(({ stay, booking }) => ({ ...stay, status: booking.status }));
}
