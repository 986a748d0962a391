import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../days/day';
import { tariffOn } from '../pricing/tariff';
import { uncoveredDays } from './coverage';
import { priceLevel } from './price-level';
import { standardTariffs } from './standard-tariffs';
import { withSurcharge } from './surcharge';
import { copiedTariffs, missingTariffs } from './tariff-years';

const tariff = (validFrom, validTo, fields = {}) => ({
  name: 'Saison',
  baseRatePerNight: 100,
  isActive: true,
  validFrom,
  validTo,
  ...fields,
});
const wholeYear = (year) => ({ from: `${year}-01-01`, to: `${year}-12-31` });

test.each([
  ['2031-03-31', 99],
  ['2031-04-01', 109],
  ['2031-07-01', 119],
  ['2031-08-31', 119],
  ['2031-10-31', 109],
  ['2031-11-15', 99],
  ['2033-12-24', 99],
  ['2034-01-01', undefined],
])('with the standard tariffs of 2031, %s costs %s', (day, rate) => {
  expect(tariffOn(day, missingTariffs([], '2031-06-01'))?.baseRatePerNight).toBe(rate);
});

test('filling the missing years a second time adds nothing', () => {
  expect(missingTariffs(missingTariffs([], '2031-12-31'), '2031-12-31')).toEqual([]);
});

test('a tariff for several years is never overruled by standard prices', () => {
  expect(missingTariffs([tariff('2030-01-01', '2040-12-31')], '2031-06-01')).toEqual([]);
});

test('a lone special offer does not count as a year’s prices, and is copied switched off', () => {
  const offer = tariff('2032-02-01', '2032-02-10', { isSpecialOffer: true });
  const added = missingTariffs([tariff('2031-01-01', '2031-12-31'), offer], '2031-06-01');
  expect(added.map(({ validFrom, isActive }) => [validFrom, isActive])).toEqual([
    ['2032-01-01', true],
    ['2033-02-01', false],
    ['2033-01-01', true],
  ]);
});

test.each([
  ['Sommer 2031', 'Sommer 2032'],
  ['Winter 2031/32', 'Winter 2032/33'],
  ['Winter 2031/2032', 'Winter 2032/2033'],
  ['Seit 1998', 'Seit 1998'],
])('a copy of „%s“ is called „%s“', (name, copied) => {
  expect(copiedTariffs([tariff('2031-11-01', '2032-02-29', { name })], 2031, 2032)[0].name).toBe(
    copied,
  );
});

test('two seasons that fill a year fill the next one too, around any leap day', () => {
  const lastDayOfFirst = fc.oneof(
    fc.integer({ min: 56, max: 61 }),
    fc.integer({ min: 0, max: 362 }),
  );
  fc.assert(
    fc.property(fc.integer({ min: 2030, max: 2033 }), lastDayOfFirst, (year, offset) => {
      const { from, to } = wholeYear(year);
      const cut = addDays(from, offset);
      const [first, second] = copiedTariffs(
        [tariff(from, cut), tariff(addDays(cut, 1), to)],
        year,
        year + 1,
      );
      expect([first.validFrom, addDays(first.validTo, 1), second.validTo]).toEqual([
        `${year + 1}-01-01`,
        second.validFrom,
        `${year + 1}-12-31`,
      ]);
    }),
    { seed: 5 },
  );
});

test('days that only an inactive tariff covers count as uncovered', () => {
  const tariffs = [
    tariff('2031-01-02', '2031-06-30'),
    tariff('2031-07-01', '2031-12-31', { isActive: false }),
  ];
  expect(uncoveredDays(wholeYear(2031), tariffs)).toEqual([
    { from: '2031-01-01', to: '2031-01-01' },
    { from: '2031-07-01', to: '2031-12-31' },
  ]);
});

test.each([
  [99.99, 'low'],
  [100, 'standard'],
  [110, 'medium'],
  [120, 'high'],
  [139.99, 'high'],
  [140, 'premium'],
])('a rate of %s € is coloured %s', (baseRatePerNight, level) => {
  expect(priceLevel(tariff('', '', { baseRatePerNight }))).toBe(level);
});

test('a new surcharge spares past tariffs and those that have none', () => {
  const tariffs = [
    standardTariffs(2030)[0],
    { ...standardTariffs(2031)[0], baseRatePerNight: 99.1 },
    tariff('2031-01-01', '2031-12-31'),
  ];
  expect(withSurcharge(tariffs, 20, '2031-06-01')).toMatchObject([
    { validFrom: '2031-01-01', shortStayRatePerNight: 119.1 },
  ]);
});
