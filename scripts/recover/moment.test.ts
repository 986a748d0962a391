import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoment, parseMoment, quietMoment } from './moment';

const now = new Date('2031-07-05T10:00:00Z');

test.each([
  ['2031-07-03 14:05', '2031-07-03T12:05:00'],
  ['2031-01-03T14:05:09', '2031-01-03T13:05:09'],
  [' 3.7.31, 9.05 Uhr', '2031-07-03T07:05:00'],
  ['gestern 23:59', '2031-07-04T21:59:00'],
  ['2031-07-03T14:05:00Z', '2031-07-03T14:05:00'],
  ['2031-07-03T14:05+01:00', '2031-07-03T13:05:00'],
])('"%s" is %s UTC', (typed, moment) => {
  expect(parseMoment(typed, now)).toEqual(new Date(`${moment}Z`));
  expect(parseMoment(formatMoment(new Date(`${moment}Z`)), now)).toEqual(new Date(`${moment}Z`));
});

test.each(['2031-07-03', '14:05', '31.2.2031 14:05', '2031-07-03 25:00', ''])(
  '"%s" is refused',
  (typed) => expect(() => parseMoment(typed, now)).toThrow('is no moment'),
);

test('the quiet moment is the last whole second with no write in the half minute before it', () => {
  const offsets = fc.array(fc.integer({ min: -200_000, max: 20_000 }), { maxLength: 12 });
  fc.assert(
    fc.property(offsets, (written) => {
      const stamps = written.map((offset) => now.getTime() + offset);
      const records = stamps.map((stamp) => ({
        item: { updatedAt: { S: new Date(stamp).toISOString() } },
      }));
      let expected = now.getTime();
      while (stamps.some((stamp) => stamp <= expected && stamp > expected - 30_000))
        expected -= 1000;
      expect(quietMoment(now, records).getTime()).toBe(expected);
    }),
    { seed: 22 },
  );
});
