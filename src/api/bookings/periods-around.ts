import { useQuery } from '@tanstack/react-query';
import type { Stay } from '../../../domain/days/day';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';

/** What holds any part of a stay's days, the guests who leave as it begins too. While `paused`, the last answer stands. */
export function usePeriodsAround(stay: Stay | undefined, paused = false) {
  return useQuery({
    queryKey: ['periods-around', stay],
    queryFn: () => (stay ? fetchOccupiedPeriods(stay.checkIn, stay.checkOut) : []),
    enabled: Boolean(stay) && !paused,
    staleTime: 0,
  });
}
