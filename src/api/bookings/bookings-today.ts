import { addHours } from 'date-fns';
import { useQuery } from '@tanstack/react-query';
import { isFromPortal } from '#domain/bookings/booking-values';
import { fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { toCents } from '#domain/money/cents';
import { ALL, staff } from '../client';
import { fetchBookingGuest } from './booking-guest';
import type { Booking } from './bookings';

export interface GuestBooking {
  guest: string;
  booking: Booking;
}

/** An expired reservation is named for so long, and uncollected resort tax after departure. */
const REMINDER_DAYS = 3;

async function withGuest(booking: Booking): Promise<GuestBooking> {
  const contact = await fetchBookingGuest(booking.contactId);
  return { guest: fullName(contact ?? {}), booking };
}

async function fetchOverdue(now: Date): Promise<Booking[]> {
  const today = berlinDay(now);
  const due = await staff.all((client, page) =>
    client.models.Booking.bookingsByDueDate({ listKey: ALL, nextDueOn: { le: today } }, page),
  );
  // A portal pays out around the stay, whatever the hosts' own deadlines say.
  return due.filter((booking) => !isFromPortal(booking) || booking.checkOutDate < today);
}

async function fetchExpiring(now: Date): Promise<Booking[]> {
  const after = (days: number) => addHours(now, days * 24).toISOString();
  const bookings = await staff.all((client, page) =>
    client.models.Booking.bookingsByHold(
      { listKey: ALL, holdUntil: { between: [after(-REMINDER_DAYS), after(2)] } },
      page,
    ),
  );
  return bookings.filter(({ status }) => status === 'PENDING');
}

async function fetchResortTaxOpen(now: Date): Promise<Booking[]> {
  const today = berlinDay(now);
  const between: [string, string] = [
    addDays(today, -REMINDER_DAYS),
    addDays(today, LIMITS.stayNights),
  ];
  const arrived = await staff.all((client, page) =>
    client.models.Booking.bookingsByStatus(
      { status: 'CONFIRMED', checkOutDate: { between } },
      { ...page, filter: { checkInDate: { le: today } } },
    ),
  );
  return arrived.filter(
    (booking) => toCents(booking.resortTaxAmount) > toCents(booking.resortTaxPaidAmount),
  );
}

async function fetchBookingsToday() {
  const now = new Date();
  const named = async (bookings: Promise<Booking[]>) =>
    Promise.all((await bookings).map(withGuest));
  const [overdue, expiring, resortTaxOpen] = await Promise.all([
    named(fetchOverdue(now)),
    named(fetchExpiring(now)),
    named(fetchResortTaxOpen(now)),
  ]);
  return { now, overdue, expiring, resortTaxOpen };
}

/** Read from indexes alone, so that past years cost nothing. */
export const useBookingsToday = () =>
  useQuery({ queryKey: ['bookings-today'], queryFn: fetchBookingsToday, refetchInterval: 120_000 });
