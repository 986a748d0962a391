import { useQuery } from '@tanstack/react-query';
import { fullName } from '#domain/contacts/full-name';
import { addDays, type Day } from '#domain/days/day';
import { ALL, staff } from '../client';

async function fetchKitchenOrders(today: Day) {
  const services = await staff.all((client, page) =>
    client.models.BookingService.servicesByDate(
      { listKey: ALL, serviceDate: { between: [today, addDays(today, 1)] } },
      {
        ...page,
        selectionSet: [
          'bookingId',
          'name',
          'quantity',
          'serviceDate',
          'notes',
          'booking.status',
          'booking.contact.firstName',
          'booking.contact.lastName',
        ],
      },
    ),
  );
  return services
    .filter(({ booking }) => booking?.status === 'CONFIRMED')
    .map(({ booking, ...order }) => ({ ...order, guest: fullName(booking.contact ?? {}) }));
}

export type KitchenOrder = Awaited<ReturnType<typeof fetchKitchenOrders>>[number];

/** What confirmed guests want today and tomorrow. */
export const useKitchenOrders = (today: Day) =>
  useQuery({
    queryKey: ['kitchen-orders', today],
    queryFn: () => fetchKitchenOrders(today),
    refetchInterval: 60_000,
  });
