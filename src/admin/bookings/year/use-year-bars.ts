import { useMemo } from 'react';
import { addDays, addYears, type Day } from '#domain/days/day';
import { useOccupiedPeriods } from '#api/availability/occupied-periods';
import { useBlackouts } from '#api/bookings/blackouts';
import { useBookingsOfYear } from '#api/lists/find-bookings';
import { joinQueries } from '#kit';
import { barsOf } from './bars';

/** Of the twelve months from `first`. All bars or none: with one source missing, taken days would look free. */
export function useYearBars(first: Day, today: Day) {
  const bookings = useBookingsOfYear(first);
  const blackouts = useBlackouts();
  const periods = useOccupiedPeriods(first, addDays(addYears(first, 1), -1));
  const data = useMemo(
    () =>
      bookings.data &&
      blackouts.data &&
      periods.data &&
      barsOf(bookings.data, blackouts.data, periods.data, today),
    [bookings.data, blackouts.data, periods.data, today],
  );
  return { ...joinQueries(data, [bookings, blackouts, periods]), blackouts: blackouts.data ?? [] };
}
