import { useQuery } from '@tanstack/react-query';
import { addDays, type Stay } from '../../../domain/days/day';
import { fetchOccupiedPeriods } from '../availability/occupied-periods';

/** What holds a stay's days or borders on them. While `paused`, the last answer stands. */
export function usePeriodsAround(stay: Stay | undefined, paused = false) {
  return useQuery({
    queryKey: ['periods-around', stay],
    queryFn: () =>
      stay ? fetchOccupiedPeriods(addDays(stay.checkIn, -1), addDays(stay.checkOut, 1)) : [],
    enabled: Boolean(stay) && !paused,
    staleTime: 0,
  });
}
