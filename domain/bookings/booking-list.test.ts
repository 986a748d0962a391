import { expect, test } from 'vitest';
import { arrangeBookings } from './booking-list';

const BOOKINGS = [
  ['next summer', 'CONFIRMED', '2032-07-01', '2032-07-08', '2032-06-01'],
  ['left today', 'CONFIRMED', '2031-05-03', '2031-05-10'],
  ['left unpaid', 'COMPLETED', '2031-04-01', '2031-04-05', '2031-03-01'],
  ['called off', 'CANCELLED', '2031-06-01', '2031-06-05'],
  ['tomorrow', 'PENDING', '2031-05-11', '2031-05-14'],
  ['last year', 'COMPLETED', '2030-08-01', '2030-08-05'],
].map(([id, status, checkInDate, checkOutDate, nextDueOn], n) => ({
  ...{ id, status, checkInDate, checkOutDate, nextDueOn },
  createdAt: `2030-01-0${n + 1}`,
}));

test.each([
  [{}, 'left today, tomorrow, next summer, left unpaid'],
  [{ search: 'x' }, 'left today, tomorrow, next summer, called off, left unpaid, last year'],
  [{ status: 'COMPLETED' }, 'left unpaid, last year'],
  [{ view: 'OWING' }, 'left unpaid, next summer'],
  [{ view: 'NEWEST' }, 'last year, tomorrow, called off, left unpaid, left today, next summer'],
])('the list for %j is: %s', (choice, ids) => {
  const rows = arrangeBookings(BOOKINGS, { view: 'COMING', search: '', ...choice }, '2031-05-10');
  expect(rows.map(({ id }) => id).join(', ')).toBe(ids);
});
