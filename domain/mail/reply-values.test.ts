import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { replySubject, threadIds } from './outgoing-mail';
import { fillPlaceholders } from './placeholders';
import { REPLY_PLACEHOLDERS, REPLY_TEMPLATES } from './reply-templates';
import { bookingFor, replyValues, templateFor } from './reply-values';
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
    [{ ...stay, guestCount: 7 }, undefined],
  ])('prices %j at %s', (asked, price) => {
    expect(values({ stay: asked }).preis).toBe(price);
  });

  it.each([
    ['availabilityInquiry', true, 'availabilityInquiry'],
    ['availabilityInquiry', false, 'unavailable'],
    ['availabilityInquiry', undefined, undefined],
    ['bookingConfirmation', false, 'unavailable'],
    ['generalInfo', undefined, 'generalInfo'],
  ])('chosen as %s for dates that are free (%s) becomes %s', (chosen, isFree, used) => {
    expect(templateFor(chosen, isFree)).toBe(used);
  });

  it('leaves what is unknown, and takes a value as plain text', () => {
    const text = '{{ Name }} {{preis}} {{constructor}}';
    expect(fillPlaceholders(text, { name: '$& {{ort}}', ort: 'Norden' })).toBe(
      '$& {{ort}} {{preis}} {{constructor}}',
    );
  });

  const booking = (status, month, createdAt = '') => ({
    status,
    checkInDate: `${month}-03`,
    checkOutDate: `${month}-10`,
    createdAt,
  });
  const past = booking('COMPLETED', '2026-07');
  const lapsed = booking('PENDING', '2027-07', '2026-11-01');
  const offered = booking('PENDING', '2027-09', '2026-12-01');
  const confirmed = booking('CONFIRMED', '2027-08');

  it.each([
    ['bookingConfirmation', 'the confirmed stay', [past, lapsed, confirmed], confirmed],
    ['bookingConfirmation', 'the newest offer', [lapsed, offered], offered],
    [
      'bookingConfirmation',
      'no past or cancelled stay',
      [past, booking('CANCELLED', '2027-07')],
      undefined,
    ],
    ['thankYou', 'the last stay', [past, confirmed], past],
    ['availabilityInquiry', 'no booking', [confirmed], undefined],
  ])('%s is about %s', (template, _, bookings, expected) => {
    expect(bookingFor(template, bookings, '2027-01-01')).toBe(expected);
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
