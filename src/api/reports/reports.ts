import { useQuery } from '@tanstack/react-query';
import { awaitsTakeOver } from '#domain/calendars/imported-stay';
import { fullName } from '#domain/contacts/full-name';
import { addDays, yearOf, type Day } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { receiptsOutlook } from '#domain/reports/small-business';
import { ALL, staff, type Row } from '../client';

/** The indexes order by departure, and a stay that touches a period departs at most this late. */
const departing = (from: Day, to: Day) => ({
  listKey: ALL,
  checkOutDate: { between: [addDays(from, 1), addDays(to, LIMITS.stayNights)] as [Day, Day] },
});

async function fetchStays(from: Day, to: Day) {
  const key = departing(from, to);
  const [bookings, imported] = await Promise.all([
    staff.all((client, page) => client.models.Booking.bookingsByDeparture(key, page)),
    staff.all((client, page) => client.models.ImportedStay.importedStaysByDeparture(key, page)),
  ]);
  const arrived = ({ checkInDate }: { checkInDate: Day }) => checkInDate <= to;
  return {
    bookings: bookings.filter(arrived) as Row<'Booking'>[],
    /** Portal stays that no booking stands for. */
    missing: imported.filter(arrived).filter(awaitsTakeOver) as Row<'ImportedStay'>[],
  };
}

/** The stays of a year and of the one before it. */
export const useYearStays = (year: number) =>
  useQuery({
    queryKey: ['year-stays', year],
    queryFn: () => fetchStays(`${year - 1}-01-01`, `${year}-12-31`),
  });

async function fetchTaxedStays(from: Day, to: Day) {
  const selectionSet = [
    'id',
    'firstName',
    'lastName',
    'street',
    'postalCode',
    'city',
    'country',
  ] as const;
  const [{ bookings, missing }, contacts] = await Promise.all([
    fetchStays(from, to),
    staff.all((client, page) => client.models.Contact.list({ ...page, selectionSet })),
  ]);
  const byId = new Map(contacts.map((contact) => [contact.id, contact]));
  const named = bookings.map((booking) => {
    const contact = byId.get(booking.contactId);
    return { ...booking, guest: contact ? fullName(contact) : 'Gast gelöscht', address: contact };
  });
  return { bookings: named, missing };
}

/** The stays of a period, with their guests' names and addresses. */
export const useTaxedStays = (from: Day, to: Day) =>
  useQuery({ queryKey: ['taxed-stays', from, to], queryFn: () => fetchTaxedStays(from, to) });

async function fetchReceiptsOutlook(today: Day, year: number) {
  const days: [Day, Day] = [`${year - 1}-01-01`, `${year}-12-31`];
  const paid = { listKey: ALL, paidOn: { between: days } };
  const due = { listKey: ALL, nextDueOn: { le: days[1] } };
  // A portal pays out within a year of the stay.
  const stayed = departing(`${year - 2}-01-01`, `${year + 1}-01-01`);
  const filter = { commission: { gt: 0 }, payoutPaidDate: { between: days } };
  const selectionSet = ['kind', 'amount', 'paidOn', 'method', 'voidedAt'] as const;
  const [payments, open, paidOut] = await Promise.all([
    staff.all((client, page) =>
      client.models.Payment.paymentsByDate(paid, { ...page, selectionSet }),
    ),
    staff.all((client, page) => client.models.Booking.bookingsByDueDate(due, page)),
    staff.all((client, page) =>
      client.models.Booking.bookingsByDeparture(stayed, { ...page, filter }),
    ),
  ]);
  const byId = new Map([...open, ...paidOut].map((booking) => [booking.id, booking]));
  return receiptsOutlook(payments, [...byId.values()], today, year);
}

export const useReceiptsOutlook = (today: Day, year = yearOf(today)) =>
  useQuery({
    queryKey: ['receipts-outlook', today, year],
    queryFn: () => fetchReceiptsOutlook(today, year),
  });
