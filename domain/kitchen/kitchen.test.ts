import { expect, test } from 'vitest';
import { servingTimes } from '../offers/ordering-rule';
import { kitchenWeek } from './kitchen-week';
import { openMornings } from './open-mornings';

const stay = {
  checkIn: '2031-07-05',
  checkOut: '2031-07-08',
  checkinTime: '15:00',
  checkoutTime: '11:00',
};
const hours = { servedFrom: '08:00', servedUntil: '10:00' };

test.each([
  ['from the first morning to that of departure', hours, [], '2031-07-01', [6, 7, 8]],
  ['also for a breakfast without hours', {}, [], '2031-07-01', [6, 7, 8]],
  ['but not the past ones', hours, [], '2031-07-07', [7, 8]],
  ['nor those that have a breakfast', hours, ['2031-07-07'], '2031-07-01', [6, 8]],
  ['nor a day of rest', { ...hours, weekdays: [1, 2] }, [], '2031-07-01', [7, 8]],
])('every morning means each %s', (_, rule, ordered, today, days) => {
  expect(openMornings(rule, stay, ordered, today)).toEqual(days.map((day) => `2031-07-0${day}`));
});

test.each([
  [{ servedFrom: '08:15', servedUntil: '09:30' }, ['08:15', '08:30', '09:00', '09:30']],
  [{ servedFrom: '08:00' }, ['08:00']],
  [{}, []],
])('with the hours %o a guest chooses among %o', (rule, times) => {
  expect(servingTimes(rule)).toEqual(times);
});

const basket = (serviceDate, more) => ({
  name: 'Korb',
  quantity: 2,
  taxClass: 'BREAKFAST',
  serviceDate,
  ...more,
});
const week = kitchenWeek(
  [
    {
      bookingId: 'a',
      guest: 'Janssen',
      orders: [
        basket('2031-07-04', { dietNote: 'Keine Nüsse' }),
        basket('2031-07-05', { serviceTime: '09:30' }),
        { name: 'Rad', quantity: 1, taxClass: 'STANDARD', serviceDate: '2031-07-05' },
        { name: 'Reinigung', quantity: 1, taxClass: 'LODGING' },
      ],
    },
    {
      bookingId: 'b',
      guest: 'Behrends',
      orders: [
        basket('2031-07-05', { serviceTime: '08:00' }),
        basket('2031-07-11'),
        basket('2031-07-12'),
        basket(null, { quantity: 14 }),
      ],
    },
  ],
  '2031-07-05',
);

test('the shopping counts the food of seven days; other extras and food without a day stand apart', () => {
  expect(week.shopping).toEqual([{ name: 'Korb', quantity: 6 }]);
  expect(week.other).toEqual([{ name: 'Rad', quantity: 1 }]);
  expect(week.undated).toMatchObject([{ guest: 'Behrends', portions: [{ quantity: 14 }] }]);
});

test('a day runs by the clock, and an allergy stands at every meal of its party', () => {
  expect(week.days[0].servings).toMatchObject([
    { time: '08:00', guest: 'Behrends', dietNotes: [] },
    { time: '09:30', guest: 'Janssen', dietNotes: ['Keine Nüsse'] },
    { time: '', portions: [{ name: 'Rad' }], dietNotes: [] },
  ]);
});
