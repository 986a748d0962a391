import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { nightPriceText } from './night-price';
import { wantedStay } from './wanted-stay';

const terms = { isActive: true, shortStayRatePerNight: 150, extraPersonRate: 10 };
const tariffs = [
  { ...terms, name: 'Juni', baseRatePerNight: 109, validFrom: '2031-06-01', validTo: '2031-06-30' },
  { ...terms, name: 'Juli', baseRatePerNight: 119, validFrom: '2031-07-01', validTo: '2031-07-31' },
  { ...terms, name: 'Mai', baseRatePerNight: 99.5, validFrom: '2031-05-01', validTo: '2031-05-31' },
];
const week = { checkIn: '2031-06-28', checkOut: '2031-07-05' };

test.each([
  ['a night costs its season’s rate', '2031-07-02', {}, 'ARRIVAL', '119 €'],
  ['a chosen night costs what the arrival day sets', '2031-07-02', week, 'ARRIVAL', '109 €'],
  ['or its own rate, where each night counts', '2031-07-02', week, 'PER_NIGHT', '119 €'],
  ['the departure day costs nothing', '2031-07-05', week, 'ARRIVAL', undefined],
  [
    'a short stay shows its surcharge',
    '2031-06-28',
    { ...week, checkOut: '2031-06-29' },
    'ARRIVAL',
    '150 €',
  ],
  ['a third guest is included', '2031-07-02', { guests: 3, childAges: [8] }, 'ARRIVAL', '129 €'],
  ['cents are never rounded away', '2031-05-20', {}, 'ARRIVAL', '99,50'],
  ['a night without a tariff has no price', '2031-08-01', {}, 'ARRIVAL', undefined],
])('in the calendar %s', (_, night, trip, seasonRule, text) => {
  const settings = { ...DEFAULT_SETTINGS, stay: { ...DEFAULT_SETTINGS.stay, seasonRule } };
  const shown = nightPriceText(night, { childAges: [], ...trip }, { tariffs, settings });
  expect(shown?.replace('\u00a0', ' ')).toBe(text);
});

test.each([
  ['the shortest stay from there', {}, '2031-07-08', '2031-07-11'],
  ['the departure, after an arrival', { checkIn: '2031-07-03' }, '2031-07-03', '2031-07-08'],
  ['another time, long after an arrival', { checkIn: '2031-05-20' }, '2031-07-08', '2031-07-11'],
  ['another time, before an arrival', { checkIn: '2031-07-20' }, '2031-07-08', '2031-07-11'],
  ['a stay as long as the chosen one', week, '2031-07-08', '2031-07-15'],
])('a tap on a taken day means %s', (_, chosen, checkIn, checkOut) => {
  expect(wantedStay('2031-07-08', chosen, 3)).toEqual({ checkIn, checkOut });
});
