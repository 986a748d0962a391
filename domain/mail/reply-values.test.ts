import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { replySubject, threadIds } from './outgoing-mail';
import { fillPlaceholders } from './placeholders';
import { REPLY_PLACEHOLDERS, REPLY_TEMPLATES } from './reply-templates';
import { currentBooking, replyValues } from './reply-values';
import { splitName } from './sender-name';

const stay = { checkInDate: '2027-07-03', checkOutDate: '2027-07-10', guestCount: 2 };
const tariffs = [
  {
    name: 'Sommer',
    baseRatePerNight: 100,
    isActive: true,
    validFrom: '2027-01-01',
    validTo: '2027-12-31',
  },
];
const values = (facts) =>
  replyValues({ tariffs, settings: DEFAULT_SETTINGS, website: 'https://example.org', ...facts });

describe('a reply template', () => {
  it('has a value for every placeholder on offer, and defaults that can be saved', () => {
    const filled = values({ stay, contact: { firstName: 'Erika', lastName: 'Mustermann' } });
    expect(REPLY_PLACEHOLDERS.filter(({ name }) => !filled[name])).toEqual([]);
    expect(REPLY_TEMPLATES.schema.parse(REPLY_TEMPLATES.defaults)).toEqual(
      REPLY_TEMPLATES.defaults,
    );
  });

  it.each([
    [stay, '700,00\u00A0€'],
    [{ ...stay, booked: { totalPrice: 650 } }, '650,00\u00A0€'],
    [{ ...stay, booked: { totalPrice: null } }, undefined],
    [{ ...stay, guestCount: null }, undefined],
  ])('prices %j at %s', (asked, price) => {
    expect(values({ stay: asked }).preis).toBe(price);
  });

  it('leaves what is unknown, and takes a value as plain text', () => {
    const text = '{{ Name }} {{preis}} {{constructor}}';
    expect(fillPlaceholders(text, { name: '$& {{ort}}', ort: 'Norden' })).toBe(
      '$& {{ort}} {{preis}} {{constructor}}',
    );
  });

  it('is about the next booking that stands, or else the last', () => {
    const bookings = [
      { status: 'CONFIRMED', checkOutDate: '2028-07-10' },
      { status: 'CANCELLED', checkOutDate: '2027-07-10' },
      { status: 'COMPLETED', checkOutDate: '2026-07-10' },
    ];
    expect(currentBooking(bookings, '2027-01-01')).toBe(bookings[0]);
    expect(currentBooking(bookings.slice(1), '2027-01-01')).toBe(bookings[2]);
  });
});

describe('an answer', () => {
  it('has one "Re:" in its subject', () => {
    expect(replySubject('AW: Re: Juli')).toBe('Re: Juli');
  });

  it('refers only to well-formed message ids', () => {
    expect(threadIds(['<a@b>', null, '<c@d>\r\nBcc: e@f', '<a@b>'])).toEqual(['<a@b>']);
  });
});

it.each([
  ['Möhlenkamp, Jürgen', 'Jürgen', 'Möhlenkamp'],
  ['Anna Lena von der Heide', 'Anna Lena', 'von der Heide'],
  ['Erika Mustermann via Portal', 'Erika', 'Mustermann'],
  ['Mustermann', 'Unbekannt', 'Mustermann'],
  ['', 'Unbekannt', 'fam.muster'],
])('the sender %j becomes the contact %s %s', (name, firstName, lastName) => {
  expect(splitName({ name, address: 'fam.muster@example.org' })).toEqual({ firstName, lastName });
});
