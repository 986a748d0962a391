import { useQuery } from '@tanstack/react-query';
import type { StayAccount } from '#domain/bank/stay-account';
import { loadAllBookings } from '../bookings/bookings';
import { ALL, staff } from '../client';

async function fetchNames() {
  const selectionSet = ['id', 'firstName', 'lastName'] as const;
  const contacts = await staff.all((client, page) =>
    client.models.Contact.list({ ...page, selectionSet }),
  );
  return new Map(contacts.map((contact) => [contact.id, contact]));
}

function byBooking<Item extends { bookingId: string }>(items: readonly Item[]) {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    groups.set(item.bookingId, [...(groups.get(item.bookingId) ?? []), item]);
  return (bookingId: string) => groups.get(bookingId) ?? [];
}

async function fetchStayAccounts(): Promise<StayAccount[]> {
  const selectionSet = ['bookingId', 'number'] as const;
  const [bookings, names, paymentsOf, invoicesOf] = await Promise.all([
    loadAllBookings(),
    fetchNames(),
    staff.all((client, page) => client.models.Payment.list(page)).then(byBooking),
    staff
      .all((client, page) => client.models.Invoice.list({ ...page, selectionSet }))
      .then(byBooking),
  ]);
  return bookings.map((booking) => ({
    booking,
    guest: names.get(booking.contactId) ?? {},
    payments: paymentsOf(booking.id),
    invoiceNumbers: invoicesOf(booking.id).map(({ number }) => number),
  }));
}

/** All of them: asking for a statement's period or names would tell the server what is in it. */
export const useStayAccounts = () =>
  useQuery({ queryKey: ['stay-accounts'], queryFn: fetchStayAccounts });

async function fetchUnsettledStays() {
  const isSet = { attributeExists: true };
  const filter = { or: [{ nextDueOn: isSet }, { settleFrom: isSet }] };
  const [bookings, names] = await Promise.all([
    staff.all((client, page) =>
      client.models.Booking.bookingsByDeparture({ listKey: ALL }, { ...page, filter }),
    ),
    fetchNames(),
  ]);
  return bookings
    .filter(({ deletingSince }) => !deletingSince)
    .map((booking) => ({ booking, guest: names.get(booking.contactId) ?? {} }));
}

/** The bookings that await money or owe some, now or later. */
export const useUnsettledStays = () =>
  useQuery({ queryKey: ['unsettled-stays'], queryFn: fetchUnsettledStays });
