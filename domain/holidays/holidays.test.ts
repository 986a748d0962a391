import { expect, test } from 'vitest';
import { standardTariffs } from '../tariffs/standard-tariffs';
import { cheapHolidays } from './cheap-holidays';
import { holidayOn, holidaysOf } from './holidays';
import { correctedHolidays } from './school-holidays';

const original = { id: 'a', name: 'Frühjahrsferien', from: '2027-02-13', to: '2027-03-21' };
const correction = { ...original, to: '2027-02-21', original };

test.each([
  ['the same mistake', original],
  ['other dates', { ...original, from: '2027-02-20', to: '2027-02-28' }],
  ['a new id', { ...original, id: 'b', to: '2027-02-22' }],
  ['a new id and a new name', { ...original, id: 'b', name: 'Krokusferien' }],
])('a correction stands when the source answers with %s', (_, holiday) => {
  const nextYear = { id: 'c', name: original.name, from: '2028-02-26', to: '2028-03-05' };
  const found = correctedHolidays({ fetched: [holiday, nextYear], corrections: [correction] });
  expect(found.map(({ to }) => to)).toEqual(['2027-02-21', '2028-03-05']);
});

test('the chosen states decide the public holidays, and a hidden holiday shows nowhere', () => {
  const hidden = {
    id: 'NL-ZU',
    fetched: [original],
    corrections: [{ ...correction, isHidden: true }],
  };
  const textOn = (day, regions) => holidayOn(day, holidaysOf([2027], regions))?.text;
  expect(textOn('2027-05-27', [{ id: 'DE-NW' }])).toBe('Fronleichnam');
  expect(textOn('2027-05-27', [{ id: 'DE-NI' }])).toBeUndefined();
  expect(textOn('2027-02-15', [{ id: 'NL-ZU', fetched: [original] }])).toBe(
    'Frühjahrsferien (Niederlande Süd)',
  );
  expect(textOn('2027-02-15', [hidden])).toBeUndefined();
});

test('Easter in March is named for its lowest price, until it has one of its own', () => {
  const standard = standardTariffs(2027);
  const easter = {
    ...standard[0],
    baseRatePerNight: 125,
    validFrom: '2027-03-26',
    validTo: '2027-03-29',
  };
  const cheap = (tariffs) => cheapHolidays(2027, holidaysOf([2027], []), tariffs, '2027-01-10');
  expect(cheap(standard)).toMatchObject([
    { from: '2027-03-26', to: '2027-03-29', title: 'Ostern' },
    { from: '2027-12-25', to: '2027-12-26' },
  ]);
  expect(cheap([...standard, easter])).toMatchObject([{ from: '2027-12-25' }]);
});
