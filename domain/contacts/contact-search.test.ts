import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchFor, searchTextOf } from './contact-search';

const finds = (query, contact) =>
  searchFor(query)(searchTextOf({ firstName: 'Jörg', lastName: 'Müller', ...contact }));

test.each([
  ['mueller', {}],
  ['muller', {}],
  ['MÜLLER', {}],
  ['Mu\u0308ller', {}],
  ['  müller,  joerg ', {}],
  ['müller', { lastName: 'Mueller' }],
  ['muller', { lastName: 'Mueller' }],
  ['manuel', { firstName: 'Manuel' }],
  ['strauss', { lastName: 'Strauß' }],
  ['gunes', { lastName: 'Güneş' }],
  ['lukasz', { firstName: 'Łukasz' }],
  ["o'brien", { lastName: 'O’Brien' }],
  ['@Example.org', { email: 'j@example.org' }],
  ['alt@', { otherEmails: ['alt@example.org'] }],
  ['0493112345', { phone: '04931 / 123 45' }],
  ['04931 123', { phone: '+49 (0) 4931-12345' }],
  ['+49 4931 12345', { phone: '(04931) 12345' }],
  ['0031 6 1234', { phone: '+31 6 12345678' }],
  ['23 45', { phone: '04931 12345' }],
  ['', {}],
])('"%s" finds %j', (query, contact) => expect(finds(query, contact)).toBe(true));

test.each([
  ['meller', {}],
  ['müller anna', {}],
  ['null', { email: null, company: null }],
  ['.*', {}],
  ['04931 999', { phone: '04931 12345' }],
  ['123', {}],
])('"%s" does not find %j', (query, contact) => expect(finds(query, contact)).toBe(false));

test('a phone number is found however it is spaced on either side', () => {
  const gaps = fc.array(fc.constantFrom('', ' ', '-', '/', ' / '), {
    minLength: 12,
    maxLength: 12,
  });
  const spaced = (digits, between) => [...digits].map((digit, n) => digit + between[n]).join('');
  fc.assert(
    fc.property(fc.stringMatching(/^0[1-9]\d{5,10}$/), gaps, gaps, (digits, stored, typed) =>
      finds(spaced(digits, typed), { phone: spaced(digits, stored) }),
    ),
    { seed: 1 },
  );
});
