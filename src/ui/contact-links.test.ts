import { expect, it } from 'vitest';
import { mailtoHref, telHref } from './contact-links';

it.each([
  ['04931 / 12 34-5', 'tel:0493112345'],
  ['(04931) 12345', 'tel:0493112345'],
  ['(0)4931 12345', 'tel:0493112345'],
  ['+49 (0) 4931 12345', 'tel:+49493112345'],
  ['0049(0)4931 12345', 'tel:0049493112345'],
])('dials %s as %s', (phone, href) => {
  expect(telHref(phone)).toBe(href);
});

it.each([
  ['erika@example.org', 'mailto:erika@example.org'],
  ['a?cc=b&c@example.org', 'mailto:a%3Fcc%3Db%26c@example.org'],
])('writes to %s alone', (email, href) => {
  expect(mailtoHref(email)).toBe(href);
});
