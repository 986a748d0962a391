import { expect, test } from 'vitest';
import { periodText, seasonsAhead } from './seasons';

const tariff = (name, baseRatePerNight, validFrom, validTo, more = {}) => ({
  name,
  baseRatePerNight,
  validFrom,
  validTo,
  isActive: true,
  ...more,
});
const YEARS = [
  tariff('Nebensaison 2031', 99, '2031-01-01', '2031-12-31'),
  tariff('Nebensaison 2032', 99, '2032-01-01', '2032-12-31'),
];
const listed = (tariffs) =>
  seasonsAhead(tariffs, '2031-05-10').map(({ name, periods }) => [
    name,
    ...periods.map(periodText),
  ]);

test('a season runs over the new year and around the tariffs that outrank it', () => {
  expect(
    listed([...YEARS, tariff('Hauptsaison', 119, '2031-07-01', '2031-08-31', { priority: 10 })]),
  ).toEqual([
    ['Nebensaison', '10. Mai bis 30. Juni 2031', '1. September 2031 bis 9. Mai 2032'],
    ['Hauptsaison', '1. Juli bis 31. August 2031'],
  ]);
});

test('a season whose price changes with the year is listed twice', () => {
  expect(listed([YEARS[0], { ...YEARS[1], baseRatePerNight: 105 }])).toHaveLength(2);
});

test.each([
  ['is over', { validFrom: '2031-04-01', validTo: '2031-05-09' }],
  ['is switched off', { isActive: false }],
  ['never wins', { priority: -1 }],
])('an offer that %s is not advertised', (_, changes) => {
  const offer = tariff('Angebot', 89, '2031-06-01', '2031-06-30', { priority: 100, ...changes });
  expect(listed([...YEARS, offer]).map(([name]) => name)).toEqual(['Nebensaison']);
});
