import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { fromTakenRange, mergeSpans, staySpan, subtractSpan, toTakenRange } from './day-parts';
import { nearestFreeStays } from './free-stays';
import { conflictsOf } from './occupancy';
import { turnoverDaysOnRequest } from './turnover';

const july = (day) => `2027-07-${String(day).padStart(2, '0')}`;
const stay = (from, to) => ({ checkIn: july(from), checkOut: july(to) });
const entry = (kind, ownerId, from, to, rest) => ({
  kind,
  ownerId,
  ...staySpan(stay(from, to)),
  ...rest,
});
const anySpan = fc
  .tuple(fc.nat(60), fc.nat(12))
  .map(([from, length]) => ({ from, to: from + length }));
const parts = (spans) =>
  new Set(
    spans.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, n) => from + n)),
  );

test('merging, subtracting and the API form keep exactly the parts they should', () => {
  const property = fc.property(fc.array(anySpan), anySpan, anySpan, (spans, a, b) => {
    const merged = mergeSpans(spans);
    expect(parts(merged.map(toTakenRange).map(fromTakenRange))).toEqual(parts(spans));
    expect(merged.every((span, n) => n === 0 || span.from > merged[n - 1].to + 1)).toBe(true);
    expect([...parts(subtractSpan(a, b))]).toEqual(
      [...parts([a])].filter((part) => !parts([b]).has(part)),
    );
  });
  fc.assert(property, { seed: 4 });
});

const now = new Date('2027-06-01T12:00:00Z');
const mine = entry('BOOKING', 'me', 10, 17);
const blackout = entry('BLACKOUT', 'other', 12, 14);

test.each([
  [
    'a booking under a blackout can be extended',
    entry('BOOKING', 'me', 9, 18),
    [mine, blackout],
    0,
  ],
  [
    'a booking cannot be extended into a blackout',
    entry('BOOKING', 'me', 5, 13),
    [entry('BOOKING', 'me', 5, 10), blackout],
    1,
  ],
  [
    'confirming a reservation checks all its nights',
    mine,
    [entry('HOLD', 'me', 10, 17), blackout],
    1,
  ],
  [
    'a reservation in force blocks',
    mine,
    [entry('HOLD', 'other', 9, 11, { expiresAt: '2027-06-01T12:00:01Z' })],
    1,
  ],
  [
    'a lapsed reservation does not block',
    mine,
    [entry('HOLD', 'other', 9, 11, { expiresAt: '2027-06-01T12:00:00Z' })],
    0,
  ],
  [
    "a booking's own echo does not block it",
    mine,
    [entry('IMPORTED', 'other', 9, 16, { echoOf: ['me'] })],
    0,
  ],
  [
    "another booking's echo blocks",
    mine,
    [entry('IMPORTED', 'other', 9, 16, { echoOf: ['third'] })],
    1,
  ],
])('%s', (_, wanted, entries, count) => {
  expect(conflictsOf(wanted, entries, now)).toHaveLength(count);
});

test('the nearest free stays lie on either side, and never before the earliest arrival', () => {
  const nearest = (earliest) =>
    nearestFreeStays(stay(12, 15), [mine], { earliest, latest: july(31) });
  expect(nearest(july(1))).toEqual([stay(7, 10), stay(17, 20)]);
  expect(nearest(july(8))).toEqual([stay(17, 20)]);
});

test.each([
  [{}, [july(17)]],
  [{ allowSameDayTurnover: true }, []],
  [{ allowSameDayTurnover: true, cleaningTimeMinutes: 240 }, []],
  [{ allowSameDayTurnover: true, cleaningTimeMinutes: 241 }, [july(17)]],
])('with turnover %j, arriving as others leave is on request on %j', (setting, days) => {
  const turnover = { ...DEFAULT_SETTINGS.sameDayTurnover, ...setting };
  expect(turnoverDaysOnRequest(stay(17, 20), [mine], turnover)).toEqual(days);
});
