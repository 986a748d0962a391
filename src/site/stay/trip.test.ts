import { expect, test } from 'vitest';
import { askedMonth, readTrip, tripQuery } from './trip';

test.each([
  ['checkin=2031-07-03&nights=4', { checkIn: '2031-07-03', checkOut: '2031-07-07' }],
  [
    'checkin=3.7.31&checkout=10.07.2031&nights=2',
    { checkIn: '2031-07-03', checkOut: '2031-07-10' },
  ],
  ['checkin=2031-02-30&nights=4&guests=5', {}],
  ['checkin=2031-07-03&nights=1e9&guests=-1', { checkIn: '2031-07-03' }],
  ['guests=3&childAges=0,99,5', { guests: 3, childAges: [0, null] }],
  ['childAges=4', {}],
])('the query %s gives only what makes sense', (query, expected) => {
  expect(readTrip(new URLSearchParams(query))).toEqual({ childAges: [], ...expected });
});

test.each([[[]], [[0]], [[null]], [[8, null]]])(
  'a trip with children aged %j survives the query',
  (childAges) => {
    const trip = { checkIn: '2031-07-03', checkOut: '2031-07-10', guests: 3, childAges };
    expect(readTrip(tripQuery(trip))).toEqual(trip);
  },
);

test.each([
  ['month=2031-07', '2031-07-01'],
  ['month=2030-01', '2031-05-10'],
  ['month=2040-01', undefined],
  ['month=2031-13', undefined],
  ['', undefined],
])('the query "%s" opens the calendar at %s', (query, day) => {
  expect(askedMonth(new URLSearchParams(query), '2031-05-10')).toBe(day);
});
