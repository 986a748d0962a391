import { useMemo } from 'react';
import { makeDay, type Day } from '#domain/days/day';
import { useOccupiedPeriods } from '#api/availability/occupied-periods';
import { useBlackouts } from '#api/bookings/blackouts';
import { joinQueries } from '#kit';
import { useGuestBookings } from '../use-guest-bookings';
import { barsOf } from './bars';

/** All bars or none: with one source missing, taken days would look free. */
export function useYearBars(year: number, today: Day) {
  const [first, last] = [makeDay(year, 1, 1), makeDay(year, 12, 31)];
  const bookings = useGuestBookings();
  const blackouts = useBlackouts();
  const periods = useOccupiedPeriods(first, last);
  const data = useMemo(() => {
    const inYear = bookings.data?.filter(
      ({ checkInDate, checkOutDate }) => checkInDate <= last && checkOutDate >= first,
    );
    return (
      inYear &&
      blackouts.data &&
      periods.data &&
      barsOf(inYear, blackouts.data, periods.data, today)
    );
  }, [bookings.data, blackouts.data, periods.data, first, last, today]);
  return { ...joinQueries(data, [bookings, blackouts, periods]), blackouts: blackouts.data ?? [] };
}
