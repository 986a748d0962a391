import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../days/day';
import { daysOf } from '../days/day-runs';
import { tariffOn } from '../pricing/tariff';
import { winningPriority } from './coverage';
import { tariffsForDays } from './price-days';
import { standardTariffs } from './standard-tariffs';

const standard = standardTariffs(2031).map((tariff, id) => ({
  ...tariff,
  id,
  isActive: true,
  ...(tariff.name === 'Hauptsaison' && { arrivalDays: [6], minimumStay: 7 }),
}));

function mark(tariffs, marked) {
  const { changed, added } = tariffsForDays(marked, tariffs);
  const kept = tariffs.map((old) => changed.find(({ id }) => id === old.id) ?? old);
  return [...kept, ...added.map((tariff, n) => ({ ...tariff, id: tariffs.length + n }))];
}

test('days marked across two seasons keep the rules and the surcharge of each', () => {
  const after = mark(standard, { from: '2031-06-28', to: '2031-07-04', rate: 130 });
  const rates = { baseRatePerNight: 130, shortStayRatePerNight: 170 };
  expect(tariffOn('2031-06-30', after)).toMatchObject({ ...rates, minimumStay: 3 });
  expect(tariffOn('2031-07-01', after)).toMatchObject({
    ...rates,
    minimumStay: 7,
    arrivalDays: [6],
  });
});

test('marking the same days again changes their price and adds nothing', () => {
  const days = { from: '2031-04-11', to: '2031-04-14' };
  const first = mark(standard, { ...days, rate: 130, name: 'Ostern' });
  const second = mark(first, { ...days, rate: 135 });
  expect(second).toHaveLength(first.length);
  expect(tariffOn(days.to, second)).toMatchObject({ name: 'Ostern', baseRatePerNight: 135 });
});

test('days at the start of a special offer of the top priority get their price', () => {
  const after = mark(standard, { from: '2031-11-01', to: '2031-11-02', rate: 120, name: 'Zz' });
  const rates = ['01', '02', '03'].map((day) => tariffOn(`2031-11-${day}`, after).baseRatePerNight);
  expect(rates).toEqual([120, 120, 89]);
});

test('after any markings, each day costs what was last typed for it, or what it cost before', () => {
  const days = daysOf({ from: '2030-12-01', to: '2032-03-31' });
  const marking = fc
    .tuple(fc.nat(400), fc.nat(70), fc.integer({ min: 50, max: 200 }))
    .map(([start, more, rate]) => ({ from: days[start], to: addDays(days[start], more), rate }));
  fc.assert(
    fc.property(fc.array(marking, { maxLength: 5 }), (markings) => {
      const after = markings.reduce(mark, standard);
      const wanted = (day) =>
        markings.findLast(({ from, to }) => from <= day && day <= to)?.rate ??
        tariffOn(day, standard)?.baseRatePerNight;
      expect(days.map((day) => tariffOn(day, after)?.baseRatePerNight)).toEqual(days.map(wanted));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test.each([
  ['2031-04-11', '2031-04-14', 6],
  ['2031-05-01', '2031-09-30', 6],
  ['2031-07-01', '2031-08-31', 11],
  ['2031-11-05', '2031-11-06', 1],
  ['2033-01-01', '2033-01-31', 0],
])('a new season from %s to %s starts with the priority %i', (from, to, priority) => {
  expect(winningPriority({ from, to }, standard)).toBe(priority);
});
