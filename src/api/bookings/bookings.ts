import { useQuery } from '@tanstack/react-query';
import { ALL, staff, type Row } from '../client';

export type Booking = Row<'Booking'>;

const SUMMARY_FIELDS = [
  'id',
  'contactId',
  'checkInDate',
  'checkOutDate',
  'numberOfGuests',
  'status',
  'holdUntil',
  'importedStayId',
  'basePrice',
  'servicesTotal',
  'totalPrice',
  'cancellationFee',
  'paymentStatus',
  'guestErasedAt',
  'createdAt',
] as const;

/** What a list shows of a booking: a fraction of the whole record. */
export type BookingSummary = Pick<Booking, (typeof SUMMARY_FIELDS)[number]>;

async function fetchBookings(): Promise<BookingSummary[]> {
  const bookings = await staff.all((client, page) =>
    client.models.Booking.list({ ...page, selectionSet: SUMMARY_FIELDS }),
  );
  return bookings.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** All of them, the newest first. */
export const useBookings = () => useQuery({ queryKey: ['bookings'], queryFn: fetchBookings });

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
