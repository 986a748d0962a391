import { expect, test } from 'vitest';
import { serviceTimes } from './service-times';

test.each([
  [{}, []],
  [{ weekdays: [1, 2, 3, 4, 5, 6, 7], servedFrom: '08:00' }, ['ab 8:00 Uhr']],
  [
    { weekdays: [6, 3, 4, 5], servedFrom: '18:00', servedUntil: '20:00' },
    ['Mittwoch bis Samstag, 18:00 bis 20:00 Uhr'],
  ],
  [{ weekdays: [1, 3, 7] }, ['Montag, Mittwoch und Sonntag']],
  [{ orderDaysBefore: 0, orderByTime: '09:00' }, ['Bestellung am selben Tag bis 9:00 Uhr']],
  [{ orderByTime: '18:00' }, ['Bestellung am Vortag bis 18:00 Uhr']],
  [{ orderDaysBefore: 3 }, ['Bestellung spätestens 3 Tage vorher']],
])('a service with %j reads %j', (item, phrases) => {
  expect(serviceTimes(item).map((phrase) => phrase.replaceAll('\u00a0', ' '))).toEqual(phrases);
});
