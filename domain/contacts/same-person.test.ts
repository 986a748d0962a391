import { expect, test } from 'vitest';
import { likenessOf } from './same-person';

const named = (name) => {
  const [firstName, lastName] = name.split('|');
  return { firstName, lastName };
};

test.each([
  ['Jürgen|Müller', 'JUERGEN|MUELLER', true],
  ['Jürgen|Müller', 'Jurgen|Muller', true],
  ['Lena|Voßkuhl', 'Vosskuhl|Lena', true],
  ['Dr. Özlem|Güneş', ' özlem |gunes', true],
  ['Ralf und Inka|Dettmering', 'Inka|Dettmering', true],
  ['Jan|von der Heide', 'Jan von der|Heide', true],
  ['Anna-Lena|Meyer-Brook', 'Anna Lena|Meyer Brook', true],
  ['Anna|Meyer', 'Hanna|Meyer', false],
  ['Anna|Meyer', 'Anna|Meyerhoff', false],
  ['Familie|Meyer', 'Frau|Meyer', false],
  ['Unbekannt|info', 'Unbekannt|info', false],
])('the names %s and %s are one person: %s', (a, b, same) => {
  expect(likenessOf(named(a), named(b))).toEqual(same ? ['NAME'] : []);
  expect(likenessOf(named(b), named(a))).toEqual(same ? ['NAME'] : []);
});

test.each([
  ['0171 2345678', '+49 (0) 171 / 234 56 78', true],
  ['0171 2345678', '0049171-2345678', true],
  ['0171 2345678', '1712345678', true],
  ['0171 2345678', '491712345678', true],
  ['04931 123456', '4931123456', true],
  ['+31 6 12345678', '0031612345678', true],
  ['0171 2345678', '0171 2345679', false],
  ['keine', 'keine', false],
  ['0000000000', '0000000000', false],
])('the numbers %s and %s are one phone: %s', (a, b, same) => {
  expect(likenessOf({ phone: a }, { phone: b })).toEqual(same ? ['PHONE'] : []);
});

test('an address that came with a merge counts like the main one', () => {
  const merged = { email: 'a@example.org', otherEmails: ['b@example.org'] };
  expect(likenessOf(merged, { email: 'B@example.org ' })).toEqual(['EMAIL']);
  expect(likenessOf({ email: null }, { email: '' })).toEqual([]);
});
