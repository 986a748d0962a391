import { expect, test } from 'vitest';
import { sourceAddressIn } from './source-address';

test.each([
  ['203.0.113.7, 192.0.2.250', '203.0.113.7'],
  ['198.51.100.1,203.0.113.7, 192.0.2.250', '203.0.113.7'],
  [', 203.0.113.7', '203.0.113.7'],
  ['203.0.113.7', '203.0.113.7'],
  [' 2001:db8::7 ', '2001:db8::7'],
])('a request forwarded for "%s" counts against %s', (header, address) => {
  expect(sourceAddressIn(header)).toBe(address);
});

test('callers of whom nothing is known share no limit', () => {
  expect(new Set([undefined, undefined, '', ''].map(sourceAddressIn)).size).toBe(4);
});
