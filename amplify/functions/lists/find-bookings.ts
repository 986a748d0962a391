import { revenueOf } from '#domain/bookings/account';
import { balanceOf } from '#domain/bookings/balance';
import { arrangeBookings, searchForId, showsOnlyPresent } from '#domain/bookings/booking-list';
import { searchFor, searchTextOf } from '#domain/contacts/contact-search';
import { ERASED_GUEST, fullName } from '#domain/contacts/full-name';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays, addYears, type Day } from '#domain/days/day';
import { day } from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { LIMITS } from '#domain/limits';
import { sum, toEuros } from '#domain/money/cents';
import { listInput } from '#domain/search/list-input';
import { ALL, type Row } from '../../data/rows';
import type { Operation } from '../../shared/resolver';
import { getRows, queryRows } from '../../shared/tables';
import {
  bookingsByCreation,
  bookingsLeavingFrom,
  contactsByChange,
  type BookingOutline,
} from './outlines';
import { totalsOf } from './totals';

async function listed(bookings: readonly Row<'Booking'>[], today: Day) {
  const ids = bookings.map(({ contactId }) => contactId);
  const contacts = new Map((await getRows('Contact', ids)).map((row) => [row.id, row]));
  return bookings.map((booking) => {
    const { id, checkInDate, checkOutDate, numberOfGuests, status, holdUntil } = booking;
    const contact = contacts.get(booking.contactId);
    const missing = booking.guestErasedAt ? ERASED_GUEST : 'Kontakt nicht gefunden';
    return {
      ...{ id, checkInDate, checkOutDate, numberOfGuests, status, holdUntil },
      guest: contact ? fullName(contact) : missing,
      lastName: contact?.lastName,
      email: contact?.email,
      totalPrice: booking.totalPrice,
      cancellationFee: booking.cancellationFee,
      balance: balanceOf(booking, today),
    };
  });
}

async function searchAmongBookings(search: string): Promise<(row: BookingOutline) => boolean> {
  if (!search) return () => true;
  const [matchesGuest, matchesId] = [searchFor(search), searchForId(search)];
  const { rows } = await contactsByChange();
  const guests = new Set(rows.filter((row) => matchesGuest(searchTextOf(row))).map(({ id }) => id));
  return ({ id, contactId }) => guests.has(contactId) || matchesId(id);
}

export const findBookings: Operation<'findBookings'> = async (args) => {
  const { search, limit } = parseInput(listInput, args);
  const choice = { search, view: args.view ?? 'COMING', status: args.status };
  const today = berlinDay(new Date());

  if (args.glance && showsOnlyPresent(choice)) {
    const { rows } = await bookingsLeavingFrom(today, limit);
    return { rows: await listed(arrangeBookings(rows, choice, today), today) };
  }
  // In any other order, the latest bookings are not the first rows.
  const most = args.glance && choice.view === 'NEWEST' ? limit : undefined;
  const [{ rows: all, isAll }, matches] = await Promise.all([
    bookingsByCreation(most),
    searchAmongBookings(search),
  ]);
  const shown = arrangeBookings(all.filter(matches), choice, today);
  const ids = shown.slice(0, limit).map(({ id }) => id);
  const revenue = toEuros(sum(all.map(revenueOf)));
  return {
    rows: await listed(await getRows('Booking', ids), today),
    totals: isAll ? { ...totalsOf(all, shown.length), revenue } : null,
  };
};

export const getBookingsOfYear: Operation<'getBookingsOfYear'> = async (args) => {
  const from = parseInput(day('Erster Tag'), args.from);
  const end = addYears(from, 1);
  const bookings = await queryRows('Booking', {
    index: 'byDeparture',
    key: ['listKey', ALL],
    between: ['checkOutDate', from, addDays(end, LIMITS.stayNights)],
  });
  const begun = bookings.filter(({ checkInDate }) => checkInDate < end);
  return listed(begun, berlinDay(new Date()));
};
