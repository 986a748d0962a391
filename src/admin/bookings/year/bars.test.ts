import { expect, test } from 'vitest';
import { staySpan } from '#domain/availability/day-parts';
import { barsOf } from './bars';

const dates = { checkInDate: '2027-07-03', checkOutDate: '2027-07-10' };
const span = staySpan({ checkIn: dates.checkInDate, checkOut: dates.checkOutDate });
const booking = (status, holdUntil?) => ({
  id: 'ours',
  guest: 'Erika',
  status,
  holdUntil,
  ...dates,
});
const imported = (ownerId, echoOf, to = span.to) => ({
  kind: 'IMPORTED',
  ownerId,
  echoOf,
  ...span,
  to,
});

test.each([
  ['CONFIRMED', undefined, ['booked']],
  ['COMPLETED', undefined, ['pending']],
  ['PENDING', '9999-01-01T00:00:00Z', ['reserved']],
  ['PENDING', '2001-01-01T00:00:00Z', ['pending']],
  ['PENDING', undefined, ['pending']],
  ['CANCELLED', undefined, []],
])('a %s booking held until %s is drawn as %j', (status, holdUntil, kinds) => {
  expect(
    barsOf([booking(status, holdUntil)], [], [], '2027-07-01').map(({ kind }) => kind),
  ).toEqual(kinds);
});

test('a completed booking is drawn as booked once its nights are over', () => {
  expect(barsOf([booking('COMPLETED')], [], [], '2027-07-10')).toMatchObject([{ kind: 'booked' }]);
});

test.each(['2027-07-04', '2027-08-01'])('on %s a no-show is drawn as one', (today) => {
  expect(barsOf([booking('NO_SHOW')], [], [], today)).toMatchObject([{ kind: 'noShow' }]);
});

test.each([
  ['mirrors our booking', 'CONFIRMED', [imported('a', ['ours'])], ['ours']],
  [
    'outlasts the booking that it mirrors',
    'CONFIRMED',
    [imported('a', ['ours'], span.to + 3)],
    ['ours', 'a'],
  ],
  ['still mirrors a cancelled booking', 'CANCELLED', [imported('a', ['ours'])], ['a']],
  ['is seen in two feeds', 'CANCELLED', [imported('a', ['b']), imported('b', ['a'])], ['b']],
  ['is a real double booking', 'CONFIRMED', [imported('a', [])], ['ours', 'a']],
])(
  'a portal stay that %s gets a bar only where it says something new',
  (_, status, periods, ids) => {
    expect(barsOf([booking(status)], [], periods, '2027-07-01').map(({ id }) => id)).toEqual(ids);
  },
);
