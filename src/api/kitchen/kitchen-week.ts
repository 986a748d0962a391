import { useQuery } from '@tanstack/react-query';
import { fullName } from '#domain/contacts/full-name';
import { addDays, type Day } from '#domain/days/day';
import { KITCHEN_DAYS, kitchenWeek } from '#domain/kitchen/kitchen-week';
import { fetchBookingServices } from '../bookings/booking-services';
import { staff } from '../client';

/** By booking and not by the day's index, which lacks what is ordered without a day. */
async function fetchKitchenWeek(first: Day) {
  const bookings = await staff.all((client, page) =>
    client.models.Booking.bookingsByStatus(
      { status: 'CONFIRMED', checkOutDate: { ge: first } },
      {
        ...page,
        filter: { checkInDate: { lt: addDays(first, KITCHEN_DAYS) } },
        selectionSet: ['id', 'serviceIds', 'contact.firstName', 'contact.lastName'],
      },
    ),
  );
  const parties = bookings.map(async ({ id, serviceIds, contact }) => ({
    bookingId: id,
    guest: fullName(contact ?? {}),
    orders: await fetchBookingServices(id, serviceIds),
  }));
  return kitchenWeek(await Promise.all(parties), first);
}

export const useKitchenWeek = (first: Day) =>
  useQuery({
    queryKey: ['kitchen-week', first],
    queryFn: () => fetchKitchenWeek(first),
    refetchInterval: 60_000,
  });
