import { useQuery } from '@tanstack/react-query';
import { ALL, staff, type Row } from '../client';

export type Booking = Row<'Booking'>;

export const fetchBooking = (id: string): Promise<Booking | null> =>
  staff.find((client) => client.models.Booking.get({ id }));

/** Null where there is none. Guests accept offers and order extras while the page is open. */
export const useBooking = (id: string) =>
  useQuery({ queryKey: ['booking', id], queryFn: () => fetchBooking(id), refetchInterval: 60_000 });

/** For an export, which must never hold what a screen saw minutes ago. */
export async function loadAllBookings() {
  const bookings = await staff.all((client, page) =>
    client.models.Booking.bookingsByDeparture({ listKey: ALL }, page),
  );
  return bookings.filter(({ deletingSince }) => !deletingSince);
}
