import { useQuery } from '@tanstack/react-query';
import { fullName } from '#domain/contacts/full-name';
import { ALL, staff } from '../client';
import { useWrite } from '../use-write';

const FIELDS = [
  'id',
  'checkInDate',
  'checkOutDate',
  'numberOfGuests',
  'totalPrice',
  'contact.firstName',
  'contact.lastName',
] as const;

async function fetchUnseen() {
  const requests = await staff.all(({ models }, page) =>
    models.BookingRequest.unseenInstantBookings(
      { listKey: ALL },
      { ...page, selectionSet: ['id'] },
    ),
  );
  const bookings = await Promise.all(
    requests.map(({ id }) =>
      staff.find(({ models }) => models.Booking.get({ id }, { selectionSet: FIELDS })),
    ),
  );
  return bookings
    .filter((booking) => booking !== null)
    .map(({ contact, ...booking }) => ({ ...booking, guest: fullName(contact ?? {}) }));
}

export type UnseenBooking = Awaited<ReturnType<typeof fetchUnseen>>[number];

/** What guests booked at once and no host has looked at. */
export const useUnseenBookings = () =>
  useQuery({ queryKey: ['unseen-bookings'], queryFn: fetchUnseen, refetchInterval: 120_000 });

export const useMarkBookingSeen = () =>
  useWrite((id: string) => staff.call((client) => client.mutations.markBookingSeen({ id })));
