import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { staff, type Row } from '../client';
import type { Booking } from './bookings';

export type BookingEvent = Row<'BookingEvent'>;

const fetchHistory = (bookingId: string): Promise<BookingEvent[]> =>
  staff.all((client, page) =>
    client.models.BookingEvent.eventsByBooking({ bookingId }, { ...page, sortDirection: 'DESC' }),
  );

/** The newest first. */
export const useBookingHistory = ({ id, version }: Booking) =>
  useQuery({
    queryKey: ['booking-history', id, version],
    queryFn: () => fetchHistory(id),
    placeholderData: keepPreviousData,
  });
