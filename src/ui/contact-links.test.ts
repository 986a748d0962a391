import { expect, it } from 'vitest';
import { mailtoHref, telHref, whatsAppHref } from './contact-links';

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

it.each([
  ['030 23125 101', 'https://wa.me/493023125101'],
  ['+49 (0) 30 23125-101', 'https://wa.me/493023125101'],
  ['0031 20 123 4567', 'https://wa.me/31201234567'],
  ['23125101', undefined],
  ['030 23125 101 oder 030 23125 102', undefined],
])('WhatsApp reaches %s at %s', (phone, href) => {
  expect(whatsAppHref(phone)).toBe(href);
});
