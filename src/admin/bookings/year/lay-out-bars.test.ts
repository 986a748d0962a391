import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, partNumber, staySpan } from '#domain/availability/day-parts';
import { layOutBars, monthRow, weekRows } from './lay-out-bars';

test('a stay runs from the evening of arrival to the morning of departure', () => {
  const stay = staySpan({ checkIn: '2027-07-03', checkOut: '2027-07-10' });
  expect(layOutBars([stay], monthRow(2027, 7))).toMatchObject([
    { start: 8, end: 27, lane: 0, isCutAtStart: false, isCutAtEnd: false },
  ]);
});

test('a stay over New Year is cut at the edges of both months', () => {
  const stay = staySpan({ checkIn: '2027-12-30', checkOut: '2028-01-02' });
  expect(layOutBars([stay], monthRow(2027, 12))).toMatchObject([{ end: 92, isCutAtEnd: true }]);
  expect(layOutBars([stay], monthRow(2028, 1))).toMatchObject([
    { start: 0, end: 3, isCutAtStart: true },
  ]);
});

test('weeks begin on Monday, and a leap year has its 29 February', () => {
  const rows = weekRows(2028, 2);
  expect(rows.map(({ indent, days }) => [indent, days.length])).toEqual([
    [1, 6],
    [0, 7],
    [0, 7],
    [0, 7],
    [0, 2],
  ]);
});

test('every part of a bar is drawn once, and no bar hides another', () => {
  const july = {
    from: partNumber('2027-07-01', 'MORNING'),
    to: partNumber('2027-07-31', 'EVENING'),
  };
  const span = fc
    .tuple(fc.integer({ min: july.from - 30, max: july.to + 30 }), fc.nat(60))
    .map(([from, length]) => ({ from, to: from + length }));
  fc.assert(
    fc.property(fc.array(span, { maxLength: 8 }), fc.boolean(), (bars, inWeeks) => {
      const rows = (inWeeks ? weekRows(2027, 7) : [monthRow(2027, 7)]).map((row) =>
        layOutBars(bars, row),
      );
      for (const bar of bars) {
        const drawn = rows.flat().filter((placed) => placed.bar === bar);
        const parts = drawn.reduce((sum, { start, end }) => sum + end - start + 1, 0);
        expect(parts).toBe(
          Math.max(0, Math.min(bar.to, july.to) - Math.max(bar.from, july.from) + 1),
        );
      }
      for (const row of rows) {
        const hidden = row.filter((a) =>
          row.some((b) => a !== b && a.lane === b.lane && overlaps(a.bar, b.bar)),
        );
        expect(hidden).toEqual([]);
      }
    }),
    { seed: 5, numRuns: 100 },
  );
});
