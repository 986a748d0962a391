import { expect, test } from 'vitest';
import { fillTemplate } from '../mail/placeholders';
import { greeting } from './greeting';

test.each([
  ['Erika Janssen', 'Moin Erika Janssen'],
  ['Frau Janssen', 'Moin Frau Janssen'],
  ['Jan de Vries', 'Moin Jan de Vries'],
  ['Janssen', 'Moin'],
  ['Janssen-Behrends', 'Moin'],
  ['van der Berg', 'Moin'],
])('%s is greeted with "%s", by letters and templates alike', (name, greeted) => {
  expect(greeting(name)).toBe(greeted);
  const { body } = fillTemplate({ subject: '', body: 'Moin {{name}},\nfür {{name}}' }, { name });
  expect(body).toBe(`${greeted},\nfür ${name}`);
});
