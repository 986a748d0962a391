import { expect, test } from 'vitest';
import { checkPassword } from './password-rules';

test.each([
  ['Deich-Schaf-7', []],
  ['Deich Schaf 7', []],
  ['Deich-Sch-7', ['length']],
  ['deich-schaf-7', ['upperCase']],
  ['DEICH-SCHAF-7', ['lowerCase']],
  ['Deich-Schaf-x', ['digit']],
  ['DeichSchäfer7', ['symbol']],
  ['', ['length', 'upperCase', 'lowerCase', 'digit', 'symbol', 'match']],
])('the password "%s" lacks %j', (password, lacking) => {
  const open = checkPassword(password, password).filter(({ met }) => !met);
  expect(open.map(({ rule }) => rule)).toEqual(lacking);
});

test('a different confirmation does not match', () => {
  expect(checkPassword('Deich-Schaf-7', 'Deich-Schaf-8')).toContainEqual({
    rule: 'match',
    met: false,
  });
});
