import { useQuery } from '@tanstack/react-query';
import type { BookingChoice } from '#domain/bookings/booking-list';
import type { Day } from '#domain/days/day';
import { staff } from '../client';
import { useList } from './use-list';

type Choice = BookingChoice & { limit: number };

const findBookings = (choice: Choice & { glance?: boolean }) =>
  staff.call((client) => client.queries.findBookings(choice));

export type ListedBooking = Awaited<ReturnType<typeof findBookings>>['rows'][number];

export const useBookingList = (choice: Choice) => useList('bookings', choice, findBookings);

export const useBookingsOfYear = (from: Day) =>
  useQuery({
    queryKey: ['bookings-of-year', from],
    queryFn: () => staff.call((client) => client.queries.getBookingsOfYear({ from })),
  });
