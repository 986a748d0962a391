import { expect, test } from 'vitest';
import { ALL_SETTINGS } from './all-settings';
import { BANK_ACCOUNT } from '../settings/bank-account';
import { isInEffect, OPEN_FIGURES } from './open-figures';
import { CANCELLATION, HOSTS, RESORT_TAX } from '../settings/public-definitions';
import { DEFAULT_SETTINGS } from '../settings/public-settings';

const read = (setting, changes) => setting.schema.safeParse({ ...setting.defaults, ...changes });

test.each(ALL_SETTINGS)('the defaults of $key pass their own checks unchanged', (setting) => {
  expect(read(setting, {}).data).toEqual(setting.defaults);
});

test.each([
  'DE89370400440532013000',
  'de89 3704 0044 0532 0130 00',
  ' IBAN: DE89\u00a03704-0044-0532-0130-00\u200b\n',
])('the IBAN %j is stored in one spelling', (iban) => {
  expect(read(BANK_ACCOUNT, { accountHolder: 'E. Mustermann', iban }).data.iban).toBe(
    'DE89370400440532013000',
  );
});

test.each([
  ['15.3.', '03-15'],
  ['15.03', '03-15'],
  [' 15. März ', '03-15'],
  ['29.2.', '02-29'],
  ['03-15', '03-15'],
  ['31.4.', undefined],
  ['15.3.2031', undefined],
  ['März', undefined],
])('the season’s start %j is read as %s', (highFrom, stored) => {
  expect(read(RESORT_TAX, { highFrom }).data?.highFrom).toBe(stored);
});

test.each([
  ['instagram.com/koje', 'https://instagram.com/koje'],
  ['HTTPS://Example.org', 'https://example.org/'],
  ['  ', ''],
  ['javascript:alert(1)', undefined],
  ['@koje', undefined],
])('the profile %j is stored as %j', (socialUrl, stored) => {
  expect(read(HOSTS, { socialUrl }).data?.socialUrl).toBe(stored);
});

test.each([
  [[], 'bis 0 Tage'],
  [[[30, 0]], 'bis 0 Tage'],
  [
    [
      [0, 50],
      [0, 100],
    ],
    'dieselbe Frist',
  ],
  [
    [
      [0, 10],
      [30, 50],
    ],
    'nicht sinken',
  ],
])('the cancellation scale %j is refused', (steps, message) => {
  const scale = steps.map(([fromDays, percent]) => ({ fromDays, percent }));
  expect(read(CANCELLATION, { scale }).error.issues[0].message).toContain(message);
});

test.each(OPEN_FIGURES)('of the readings for $id, the first is the default', ({ readings }) => {
  expect(readings.map((reading) => isInEffect(reading, DEFAULT_SETTINGS, 40))).toEqual([
    true,
    false,
  ]);
});
