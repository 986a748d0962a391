import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv } from './csv';

const written = (cell) =>
  toCsv({ A: () => cell, B: () => 'x' }, [{}]).slice('\uFEFFA;B\r\n'.length, -';x\r\n'.length);

test('a file begins with the mark for UTF-8 and its headings', () => {
  expect(
    toCsv({ Name: (row) => row.name, Nächte: (row) => row.nights }, [{ name: 'Güneş', nights: 7 }]),
  ).toBe('\uFEFFName;Nächte\r\nGüneş;7\r\n');
});

test.each([
  [{ cents: 123450 }, '1234,50'],
  [{ cents: -5 }, '-0,05'],
  [2.5, '2,5'],
  [{ day: '2027-07-03' }, '03.07.2027'],
  [{ day: null }, ''],
  [null, ''],
  ['=SUMME(A1:A9)', "'=SUMME(A1:A9)"],
  ['+49 171 1234567', "'+49 171 1234567"],
  ['- ohne Hund', "'- ohne Hund"],
  ['@Erika', "'@Erika"],
  [' =1+1', "' =1+1"],
  ['01067', "'01067"],
  ['491711234567', "'491711234567"],
  ['26506', '26506'],
  ['a;b', '"a;b"'],
  ['"Moin"', '"""Moin"""'],
  ['eins\n=zwei', '"eins\n=zwei"'],
])('%j is written as %j', (cell, expected) => {
  expect(written(cell)).toBe(expected);
});

test('any text stays whole, in one cell that is no formula', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'=+-@;,"\r\n\t a1ü') });
  fc.assert(
    fc.property(texts, (text) => {
      const [, quoted, plain] = /^(?:"((?:[^"]|"")*)"|([^";\r\n]*))$/.exec(written(text));
      const shown = plain ?? quoted.replaceAll('""', '"');
      expect([text, `'${text}`]).toContain(shown);
      expect(shown).not.toMatch(/^\s*[=+\-@]/);
    }),
    { seed: 1 },
  );
});
