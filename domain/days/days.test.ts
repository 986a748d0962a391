import fc from 'fast-check';
import { expect, test } from 'vitest';
import { berlinDay, berlinInstant, berlinTime } from './berlin-time';
import { parseDayOfYear } from '../settings/day-of-year';
import { addDays, addMonths, countNights, dayFromNumber, isDay, weekdayOf } from './day';
import { formatDay } from './format-day';
import { formatDayLong, formatDayWithWeekday } from './day-wording';
import { parseDay } from './parse-day';

const anyDay = fc.integer({ min: 11_000, max: 40_000 }).map(dayFromNumber);

test.each([
  '3.7.27',
  '03.07.2027',
  ' 3. 7. 2027 ',
  '3,7,27',
  '2027-07-03',
  '2027-7-3',
  '3. Juli 2027',
  '3 JUL 27',
  'Sa., 03.07.2027',
  'Samstag, 3. Juli 2027',
  'Samstag, den 3. Juli 2027',
  'am Sonnabend, dem 3.7.2027',
  'Sa., d. 3.7.27',
  'Sa.3.7.27',
  '3.7.2027 (Sa)',
  'ab 3. Juli 2027.',
  '3. Juli, 2027',
  '3ter Juli ’27',
  '3.Juli.2027',
  '3juli2027',
  '03-Jul-2027',
  '3/Jul/27',
  '03072027',
  '030727',
  '372027',
  '0307 2027',
  '03.072027',
  '20270703',
  '2027/07/03',
  '2027.07.03',
  '03-07-2027',
  '3..7.27',
])('"%s" is read as 3 July 2027', (typed) => {
  expect(parseDay(typed)).toEqual({ ok: true, value: '2027-07-03' });
});

test.each([
  ['03/07/2027', 'nicht eindeutig'],
  ['3/7/27', 'nicht eindeutig'],
  ['3072027', 'nicht eindeutig'],
  ['1112027', 'nicht eindeutig'],
  ['Freitag, den 3. Juli 2027', 'ist ein Samstag'],
  ['31022027', 'gibt es nicht'],
  ['07/13/2027', 'gibt es nicht'],
  ['0307', 'Tag, Monat und Jahr'],
  ['Juli 2027', 'Tag, Monat und Jahr'],
  ['3.7.27 bis 10.7.27', 'Tag, Monat und Jahr'],
  ['morgen', 'Tag, Monat und Jahr'],
  ['30.2.2027', 'gibt es nicht'],
  ['29.02.2027', 'gibt es nicht'],
  ['3. Brumaire 2027', 'gibt es nicht'],
  ['3.7.', 'Tag, Monat und Jahr'],
  ['3.7.202', 'Tag, Monat und Jahr'],
  ['', 'Tag, Monat und Jahr'],
])('"%s" is refused with "%s"', (typed, message) => {
  expect(parseDay(typed)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test.each([
  ['25/12/27', '2027-12-25'],
  ['7/7/2027', '2027-07-07'],
  ['20122027', '2027-12-20'],
  ['201227', '2027-12-20'],
  ['5122027', '2027-12-05'],
  ['1. Jänner 2028', '2028-01-01'],
  ['Mi 3. Maerz 2027', '2027-03-03'],
  ['Sonntag, 5. Sept. 27', '2027-09-05'],
  ['Gestern', '2027-06-30'],
  ['heute', '2027-07-01'],
  ['übermorgen', '2027-07-03'],
])('on 1 July 2027, "%s" is %s', (typed, value) => {
  expect(parseDay(typed, '2027-07-01')).toEqual({ ok: true, value });
});

test.each(['15.3.', '15.03', '1503', '15. März', '15. Mrz.', '03-15'])(
  '"%s" is 15 March of any year',
  (typed) => expect(parseDayOfYear(typed)).toBe('03-15'),
);

test('every way in which a day is shown can be typed back in', () => {
  const readsBack = (day) =>
    [formatDay, formatDayLong, formatDayWithWeekday].every(
      (show) => parseDay(show(day)).value === day,
    );
  fc.assert(fc.property(anyDay, readsBack), { seed: 1 });
});

test('nights are the difference of two dates, whatever the clocks do', () => {
  const counted = (day, n) => countNights({ checkIn: day, checkOut: addDays(day, n) }) === n;
  fc.assert(fc.property(anyDay, fc.nat(365), counted), { seed: 2 });
});

test('calendar arithmetic knows month ends, leap days and weekdays', () => {
  expect(addMonths('2028-01-31', 1)).toBe('2028-02-29');
  expect(addMonths('2027-01-15', -2)).toBe('2026-11-15');
  expect([isDay('2028-02-29'), isDay('2027-02-29'), isDay('2027-13-01')]).toEqual([
    true,
    false,
    false,
  ]);
  expect([weekdayOf('2027-07-04'), weekdayOf('2027-07-05')]).toEqual([7, 1]);
});

test.each([
  ['2027-12-31T23:00:00.000Z', '2028-01-01', '00:00'],
  ['2027-07-02T22:30:00.000Z', '2027-07-03', '00:30'],
  ['2027-03-28T00:30:00.000Z', '2027-03-28', '01:30'],
  ['2027-03-28T01:00:00.000Z', '2027-03-28', '03:00'],
  ['2027-10-31T17:00:00.000Z', '2027-10-31', '18:00'],
])('%s is %s, %s at the apartment', (instant, day, time) => {
  expect([berlinDay(instant), berlinTime(instant)]).toEqual([day, time]);
  expect(berlinInstant(day, time).toISOString()).toBe(instant);
});
