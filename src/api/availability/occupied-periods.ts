import { useQuery } from '@tanstack/react-query';
import type { OccupancyEntry } from '#domain/availability/occupancy';
import { addDays, later, type Day, type Stay } from '#domain/days/day';
import { EARLIEST_DAY } from '#domain/stays/stay-problem';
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

/** What holds any part of a stay's days, or the night before or after it. While `paused`, the last answer stands. */
export function usePeriodsAround(stay: Stay | undefined, paused = false) {
  return useQuery({
    queryKey: ['periods-around', stay],
    queryFn: () =>
      stay
        ? fetchOccupiedPeriods(
            later(EARLIEST_DAY, addDays(stay.checkIn, -1)),
            addDays(stay.checkOut, 1),
          )
        : [],
    enabled: Boolean(stay) && !paused,
    staleTime: 0,
  });
}
