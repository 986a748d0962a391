import { expect, test } from 'vitest';
import { parseNumber } from './parse-number';

const PERCENT = { decimal: true, unit: '%' };

test.each([
  ['12,5', PERCENT, 12.5],
  ['12.5 %', PERCENT, 12.5],
  ['10 Prozent', PERCENT, 10],
  [',5', PERCENT, 0.5],
  ['1.000', {}, 1000],
  ['2x', {}, 2],
  ['3 Personen', {}, 3],
  ['7,0', {}, 7],
  ['-1', {}, -1],
  ['1 Nacht', { unit: 'Nächte' }, 1],
  ['30 Tage', { unit: 'Tage vorher' }, 30],
])('"%s" in a field %j is %d', (typed, field, value) => {
  expect(parseNumber(typed, field)).toEqual({ ok: true, value });
});

test.each([
  ['2 Wochen', { unit: 'Tage' }],
  ['10 €', PERCENT],
  ['7,125', PERCENT],
  ['2,5', {}],
  ['1 2', {}],
  ['1e3', {}],
  ['-', {}],
  [',', PERCENT],
])('"%s" in a field %j gets a message', (typed, field) => {
  expect(parseNumber(typed, field)).toEqual({
    ok: false,
    message: expect.stringContaining('Zahl'),
  });
});

test.each(['48,5 m²', '48.5m2', '48,5 qm'])('the area %j is read', (typed) => {
  expect(parseNumber(typed, { decimal: true, unit: 'm²' })).toEqual({ ok: true, value: 48.5 });
});
