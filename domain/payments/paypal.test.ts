import { expect, test } from 'vitest';
import { PAYPAL, paypalUrl } from './paypal';

const read = (paypalName: string) => PAYPAL.schema.safeParse({ paypalName }).data?.paypalName;

test.each([
  'Koje26',
  ' @Koje26 ',
  'paypal.me/Koje26',
  'PayPal.Me/Koje26/50EUR',
  'https://www.paypal.me/Koje26/',
  'https://paypal.me/Koje26?country.x=DE&locale.x=de_DE',
  'https://www.paypal.com/paypalme/Koje26',
])('"%s" names the account Koje26', (typed) => {
  expect(read(typed)).toBe('Koje26');
});

test.each([
  'wirtin@example.org',
  'Lüttje Koje',
  'paypal.me/',
  'https://paypal.me.example.org/Koje26',
  'https://example.org/paypal.me/Koje26',
  'a'.repeat(21),
])('"%s" is refused', (typed) => {
  expect(read(typed)).toBeUndefined();
});

test('an empty field switches PayPal off', () => {
  expect(read(' ')).toBe('');
});

test('the link has the amount with a point and no separator of thousands', () => {
  expect(paypalUrl('Koje26', 123_450)).toBe('https://paypal.me/Koje26/1234.50EUR');
});
