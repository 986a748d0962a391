import { useQuery } from '@tanstack/react-query';
import { moneyTasks } from '#domain/bookings/money-tasks';
import { berlinDay } from '#domain/days/berlin-time';
import { ALL, staff } from '../client';
import { withGuest } from './booking-guest';
import type { Booking } from './bookings';

async function fetchBookingsToday() {
  const today = berlinDay(new Date());
  const [due, unsettled] = await Promise.all([
    staff.all((client, page) =>
      client.models.Booking.bookingsByDueDate({ listKey: ALL, nextDueOn: { le: today } }, page),
    ),
    staff.call((client) => client.queries.getUnsettledBookings()),
  ]);
  const byId = new Map<string, Booking>([...due, ...unsettled].map((row) => [row.id, row]));
  const bookings = [...byId.values()]
    .filter((booking) => moneyTasks(booking, today).length > 0)
    .sort((a, b) => a.checkInDate.localeCompare(b.checkInDate));
  return { today, bookings: await Promise.all(bookings.map(withGuest)) };
}

/** Read from indexes alone, so that past years cost nothing. */
export const useBookingsToday = () =>
  useQuery({ queryKey: ['bookings-today'], queryFn: fetchBookingsToday, refetchInterval: 120_000 });
