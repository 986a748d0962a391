import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCents, percentOf, toCents, toEuros } from './cents';
import { parseAmount } from './parse-amount';

test.each([
  ['1.234,50', 123450],
  ['99,5', 9950],
  ['99.50', 9950],
  ['99', 9900],
  [' 99,- € ', 9900],
  ['EUR 12', 1200],
  ['1 234,50 Euro', 123450],
  ['1,234.50', 123450],
  [',5', 50],
  ['1.250 €', 125000],
  ['1.250', 125000],
  ['€ 1.250,-', 125000],
  ['1.250.-', 125000],
  ['12.500 EUR', 1250000],
  ['1.000.000', 100000000],
  ['1.250.50', 125050],
  ['1’250', 125000],
  ['99, 50', 9950],
  ['99,-- Eur.', 9900],
  ['99 €,-', 9900],
  ['99 Euro 50', 9950],
  ['1.250 € und 5 Cent', 125005],
  ['50 ct', 50],
])('"%s" is %i cents', (typed, value) => {
  expect(parseAmount(typed)).toEqual({ ok: true, value });
});

test.each([
  ['0.125', 'nicht eindeutig'],
  ['1,250 €', 'nicht eindeutig'],
  ['1234.567', 'Betrag'],
  ['99 € 5', 'Betrag'],
  ['12 50', 'Betrag'],
  ['99 $', 'Betrag'],
  ['1,234', 'nicht eindeutig'],
  ['-5', 'negativ'],
  ['12,3,4', 'Betrag'],
  ['1e3', 'Betrag'],
  ['', 'Betrag'],
  ['9'.repeat(30), 'Betrag'],
])('"%s" is refused with "%s"', (typed, message) => {
  expect(parseAmount(typed)).toEqual({ ok: false, message: expect.stringContaining(message) });
});

test('an amount survives being shown, typed back and sent as euros', () => {
  const survives = (cents) =>
    parseAmount(formatCents(cents)).value === cents && toCents(toEuros(cents)) === cents;
  fc.assert(fc.property(fc.nat(100_000_000), survives), { seed: 3 });
});

test('half a cent rounds away from zero', () => {
  expect([toCents(1.005), toCents(-1.005), percentOf(83300, 7.5), percentOf(5, 30)]).toEqual([
    101, -101, 6248, 2,
  ]);
});
