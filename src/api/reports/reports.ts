import { useQuery } from '@tanstack/react-query';
import { awaitsTakeOver } from '#domain/calendars/imported-stay';
import { fullName } from '#domain/contacts/full-name';
import { addDays, yearOf, type Day } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { resortTaxList } from '#domain/reports/resort-tax-list';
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

async function fetchResortTaxList(from: Day, to: Day) {
  const selectionSet = ['id', 'firstName', 'lastName'] as const;
  const [{ bookings, missing }, contacts] = await Promise.all([
    fetchStays(from, to),
    staff.all((client, page) => client.models.Contact.list({ ...page, selectionSet })),
  ]);
  const names = new Map(contacts.map((contact) => [contact.id, fullName(contact)]));
  const named = bookings.map((booking) => ({
    ...booking,
    guest: names.get(booking.contactId) ?? 'Gast gelöscht',
  }));
  return { rows: resortTaxList(named, from, to), missing };
}

export const useResortTaxList = (from: Day, to: Day) =>
  useQuery({
    queryKey: ['resort-tax-list', from, to],
    queryFn: () => fetchResortTaxList(from, to),
  });

async function fetchReceiptsOutlook(today: Day) {
  const year = yearOf(today);
  const paid = { listKey: ALL, paidOn: { ge: `${year - 1}-01-01` } };
  const due = { listKey: ALL, nextDueOn: { le: `${year}-12-31` } };
  const selectionSet = ['kind', 'amount', 'paidOn', 'method', 'voidedAt'] as const;
  const [payments, bookings] = await Promise.all([
    staff.all((client, page) =>
      client.models.Payment.paymentsByDate(paid, { ...page, selectionSet }),
    ),
    staff.all((client, page) => client.models.Booking.bookingsByDueDate(due, page)),
  ]);
  return receiptsOutlook(payments, bookings, today);
}

export const useReceiptsOutlook = (today: Day) =>
  useQuery({ queryKey: ['receipts-outlook', today], queryFn: () => fetchReceiptsOutlook(today) });
