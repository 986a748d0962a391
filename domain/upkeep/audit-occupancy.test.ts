import { expect, test } from 'vitest';
import { bookingEntry } from '../availability/occupancy';
import { differencesOf, doubleBookingsOf } from './audit-occupancy';

const NOW = new Date('2027-06-01T10:00:00Z');
const entry = (id, checkInDate, checkOutDate, more) =>
  bookingEntry({ id, status: 'CONFIRMED', checkInDate, checkOutDate, ...more });
const WINTER = entry('a', '2027-12-28', '2028-01-03');
const LAPSED = entry('b', '2027-07-03', '2027-07-10', {
  status: 'PENDING',
  holdUntil: '2027-06-01T09:00:00Z',
});
const LONGER = { ...WINTER, to: WINTER.to + 3 };

test.each([
  ['in both its years', [WINTER], [WINTER], [WINTER], []],
  ['under another label', [WINTER], [{ ...WINTER, label: 'x', echoOf: null }], [WINTER], []],
  ['lapsed and cleared away', [LAPSED], [], [], []],
  ['lapsed and left', [], [LAPSED], [], []],
  ['in no year', [WINTER], [], [], ['Buchung vom 28.12.2027 bis 03.01.2028 fehlt im Kalender.']],
  ['in one of its two years', [WINTER], [WINTER], [], ['steht anders']],
  ['with other dates', [WINTER], [LONGER], [LONGER], ['steht anders']],
  ['there twice', [WINTER], [WINTER, WINTER], [WINTER], ['steht anders']],
  ['without an owner', [], [WINTER], [WINTER], ['ohne Grund']],
])('an entry that is %s is judged rightly', (_, owned, first, second, texts) => {
  const years = [
    { id: '2027', entries: first },
    { id: '2028', entries: second },
  ];
  expect(differencesOf(owned, years, NOW).map(({ text }) => text)).toEqual(
    texts.map((text) => expect.stringContaining(text)),
  );
});

test('bookings within another are double, and one that follows it is not', () => {
  const owned = [
    entry('next', '2027-07-20', '2027-07-25'),
    entry('long', '2027-07-01', '2027-07-20'),
    entry('first', '2027-07-03', '2027-07-05'),
    entry('second', '2027-07-10', '2027-07-12'),
  ];
  expect(doubleBookingsOf(owned).map(({ ownerId }) => ownerId)).toEqual(['first', 'second']);
});
