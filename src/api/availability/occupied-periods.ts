import { useQuery } from '@tanstack/react-query';
import type { OccupancyEntry } from '../../../domain/availability/occupancy';
import type { Day } from '../../../domain/days/day';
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
