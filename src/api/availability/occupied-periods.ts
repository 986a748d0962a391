import { useQuery } from '@tanstack/react-query';
import type { OccupancyEntry } from '#domain/availability/occupancy';
import type { Day, Stay } from '#domain/days/day';
import { staff } from '../client';

/** Bookings, reservations, blackouts and portal stays between two days, each with its name. */
export function fetchOccupiedPeriods(from: Day, to: Day): Promise<OccupancyEntry[]> {
  return staff.call((client) => client.queries.getOccupiedPeriods({ from, to }));
}

export function useOccupiedPeriods(from: Day, to: Day) {
  return useQuery({
    queryKey: ['occupied-periods', from, to],
    queryFn: () => fetchOccupiedPeriods(from, to),
  });
}

/** What holds any part of a stay's days, the guests who leave as it begins too. While `paused`, the last answer stands. */
export function usePeriodsAround(stay: Stay | undefined, paused = false) {
  return useQuery({
    queryKey: ['periods-around', stay],
    queryFn: () => (stay ? fetchOccupiedPeriods(stay.checkIn, stay.checkOut) : []),
    enabled: Boolean(stay) && !paused,
    staleTime: 0,
  });
}
