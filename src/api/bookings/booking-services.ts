import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { staff, type InputOf, type Row } from '../client';
import { useWrite } from '../use-write';
import type { Booking } from './bookings';
import { completeByKey } from './complete-by-key';

export type BookingService = Row<'BookingService'>;

export async function fetchBookingServices(bookingId: string, ids: readonly string[]) {
  if (ids.length === 0) return [];
  const indexed = await staff.all((client, page) =>
    client.models.BookingService.servicesByBooking({ bookingId }, page),
  );
  const services = await completeByKey<BookingService>(ids, indexed, fetchBookingService);
  return services.sort((a, b) => (a.serviceDate ?? '').localeCompare(b.serviceDate ?? ''));
}

/** Those without a day first, then by the day on which they are wanted. */
export const useBookingServices = ({
  id,
  version,
  serviceIds,
}: Pick<Booking, 'id' | 'version' | 'serviceIds'>) =>
  useQuery({
    queryKey: ['booking-services', id, version, serviceIds],
    queryFn: () => fetchBookingServices(id, serviceIds),
    placeholderData: keepPreviousData,
  });

export const useCreateBookingService = () =>
  useWrite((input: InputOf<'createBookingService'>) =>
    staff.call((client) => client.mutations.createBookingService({ input })),
  );

export const useUpdateBookingService = () =>
  useWrite((input: InputOf<'updateBookingService'>) =>
    staff.call((client) => client.mutations.updateBookingService({ input })),
  );

export const useDeleteBookingService = () =>
  useWrite((id: string) =>
    staff.call((client) => client.mutations.deleteBookingService({ input: { id } })),
  );

export const fetchBookingService = (id: string): Promise<BookingService | null> =>
  staff.find((client) => client.models.BookingService.get({ id }));
