import { useQuery } from '@tanstack/react-query';
import type { Day } from '#domain/days/day';
import { staff } from '../client';

export const UPCOMING_SHOWN = 5;

const FIELDS = [
  'id',
  'contactId',
  'checkInDate',
  'checkOutDate',
  'numberOfGuests',
  'status',
  'specialRequests',
  'contact.firstName',
  'contact.lastName',
] as const;

async function nextToDepart(status: 'CONFIRMED' | 'PENDING', today: Day, limit: number) {
  const { data } = await staff.page((client) =>
    client.models.Booking.bookingsByStatus(
      { status, checkOutDate: { ge: today } },
      { limit, selectionSet: FIELDS },
    ),
  );
  return data;
}

export type UpcomingBooking = Awaited<ReturnType<typeof nextToDepart>>[number];

/** The index orders by departure. Only pending bookings overlap, so of those it takes some more. */
async function listUpcoming(today: Day): Promise<UpcomingBooking[]> {
  const lists = await Promise.all([
    nextToDepart('CONFIRMED', today, UPCOMING_SHOWN),
    nextToDepart('PENDING', today, UPCOMING_SHOWN * 2),
  ]);
  return lists.flat().sort((a, b) => a.checkInDate.localeCompare(b.checkInDate));
}

export const useUpcomingBookings = (today: Day) =>
  useQuery({
    queryKey: ['upcoming-bookings', today],
    queryFn: () => listUpcoming(today),
    refetchInterval: 60_000,
  });
