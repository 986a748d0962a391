import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blackoutSpan, staySpan } from '#domain/availability/day-parts';
import { addDays, nightsOf } from '#domain/days/day';
import { dayState } from './day-state';
import { pickDay } from './selection';

const may = (day) => addDays('2031-04-30', day);
const taken = [
  staySpan({ checkIn: may(10), checkOut: may(15) }),
  blackoutSpan({ startDate: may(20), endDate: may(21) }),
];
const rules = { taken, firstArrival: may(2), lastArrival: '2034-05-02' };

test.each([
  ['a first click sets the arrival', {}, 5, { checkIn: may(5) }],
  [
    'a later day sets the departure',
    { checkIn: may(5) },
    10,
    { checkIn: may(5), checkOut: may(10) },
  ],
  ['an earlier day moves the arrival', { checkIn: may(5) }, 3, { checkIn: may(3) }],
  ['the same day again makes no stay', { checkIn: may(5) }, 5, { checkIn: may(5) }],
  [
    'a click on a whole stay starts over',
    { checkIn: may(5), checkOut: may(7) },
    8,
    { checkIn: may(8) },
  ],
  ['a day beyond taken nights starts over', { checkIn: may(5) }, 15, { checkIn: may(15) }],
  ['a day 366 nights away starts over', { checkIn: may(25) }, 391, { checkIn: may(391) }],
  ['a past day cannot be chosen', {}, 1, undefined],
  ['another party’s arrival day cannot begin a stay', {}, 10, undefined],
  ['the night before a blackout cannot be chosen', {}, 19, undefined],
])('%s', (_, selection, day, expected) => {
  expect(pickDay(selection, may(day), rules)).toEqual(expected);
});

test('a day is drawn by its morning and its evening, and is unknown without data', () => {
  expect([9, 10, 12, 15, 20].map((day) => dayState(may(day), taken))).toEqual([
    'free',
    'eveningTaken',
    'taken',
    'morningTaken',
    'taken',
  ]);
  expect(dayState(may(9), undefined)).toBe('unknown');
});

test('no series of clicks selects a night that another party has', () => {
  const day = fc.integer({ min: 1, max: 40 });
  const booking = fc
    .tuple(day, fc.integer({ min: 1, max: 6 }))
    .map(([first, nights]) => ({ checkIn: may(first), checkOut: may(first + nights) }));
  fc.assert(
    fc.property(fc.array(booking, { maxLength: 4 }), fc.array(day), (bookings, clicks) => {
      const theirs = bookings.flatMap(nightsOf);
      let selection = {};
      for (const click of clicks) {
        selection =
          pickDay(selection, may(click), { ...rules, taken: bookings.map(staySpan) }) ?? selection;
        const ours = selection.checkOut ? nightsOf(selection) : [];
        expect(ours.filter((night) => theirs.includes(night))).toEqual([]);
      }
    }),
    { seed: 3 },
  );
});
