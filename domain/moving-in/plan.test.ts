import { expect, test } from 'vitest';
import { spanOf } from '../calendars/imported-stay';
import { planImport } from './plan';
import { usualPaid } from './stay-to-store';

const JULY = { checkInDate: '2027-07-03', checkOutDate: '2027-07-10' };
const AUGUST = { checkInDate: '2027-08-03', checkOutDate: '2027-08-10' };
const PAST = { checkInDate: '2026-07-03', checkOutDate: '2026-07-10' };
const EVA = { firstName: 'Eva', lastName: 'Müller' };

const row = (guest, stay) => ({
  guest: { ...EVA, ...guest },
  stay: stay && {
    ...JULY,
    status: 'CONFIRMED',
    childAges: [],
    numberOfGuests: 2,
    price: 500,
    ...stay,
  },
  hints: [],
});

function plan(rows, basis = {}, paid = 'PAST') {
  const entries = rows.map((entry, index) => ({ ...entry, line: index + 1 }));
  const onRecord = { contacts: [], bookings: [], portalStays: [], taken: [], ...basis };
  return planImport(entries, onRecord, { paid, source: 'DIRECT' }, '2027-05-10');
}

const verdicts = (rows) => rows.map(({ verdict }) => verdict);

test.each([
  ['another spelling', {}, { lastName: 'MUELLER' }, true],
  ['one address', { email: 'e@example.org' }, { firstName: '', email: 'e@example.org' }, true],
  ['one number', { phone: '0171 2345678' }, { firstName: '', phone: '+49 171 2345678' }, true],
  ['a portal’s address', { email: 'e@example.org' }, { email: 'e.1@guest.booking.com' }, true],
  ['two addresses', { email: 'e@example.org' }, { email: 'f@example.org' }, false],
  [
    'an agency’s address',
    { email: 'a@example.org' },
    { firstName: 'Tom', lastName: 'Sample', email: 'a@example.org' },
    false,
  ],
  ['a surname alone', { firstName: '' }, { firstName: '' }, false],
])('with %s, it is one guest: %j %j %s', (_, first, second, isSame) => {
  const inFile = plan([row(first, {}), row(second, AUGUST)]);
  expect(inFile[1].toStore.guestLine).toBe(isSame ? 1 : 2);
  const [onRecord] = plan([row(second, {})], { contacts: [{ id: 'c', ...EVA, ...first }] });
  expect(onRecord.toStore.contactId).toBe(isSame ? 'c' : undefined);
});

test('a row clashes with an earlier one, in the past too, but not with a cancelled one or on its last day', () => {
  const next = { checkInDate: '2027-07-10', checkOutDate: '2027-07-12' };
  const rows = plan(
    [{ status: 'CANCELLED' }, {}, next, {}, PAST, PAST].map((stay) => row({}, stay)),
  );
  expect(verdicts(rows)).toEqual(['NEW', 'NEW', 'NEW', 'CLASH', 'NEW', 'CLASH']);
  expect(rows[3].reasons).toEqual(['Nicht frei: Zeile 2 (Eva Müller).']);
});

test.each([
  ['CONFIRMED', ['CONFIRMED'], ['KNOWN']],
  ['CANCELLED', ['CONFIRMED'], ['KNOWN']],
  ['CONFIRMED', ['CANCELLED'], ['CLASH']],
  ['PENDING', ['CONFIRMED'], ['CLASH']],
  ['CANCELLED', ['CONFIRMED', 'CANCELLED'], ['NEW', 'KNOWN']],
])('beside a booking that is %s, rows that are %j are %j', (status, statuses, expected) => {
  const basis = {
    contacts: [{ id: 'c', ...EVA }],
    bookings: [{ id: 'b', contactId: 'c', status, ...JULY }],
  };
  expect(
    verdicts(
      plan(
        statuses.map((inFile) => row({}, { status: inFile })),
        basis,
      ),
    ),
  ).toEqual(expected);
});

test.each([
  [{}, 'p'],
  [{ source: 'AIRBNB' }, 'p'],
  [{ source: 'PHONE' }, undefined],
  [{ checkOutDate: '2027-07-09' }, undefined],
])('a stay with %j takes over the portal’s entry %s, or else clashes', (stay, id) => {
  const taken = ['p', 'echo'].map((ownerId) => ({
    ownerId,
    description: ownerId,
    ...spanOf(JULY),
  }));
  const portalStays = [{ id: 'p', source: 'AIRBNB', repeatedBy: ['echo'], ...JULY }];
  const [planned] = plan([row({}, stay)], { taken, portalStays });
  expect([planned.verdict, planned.stay.importedStayId]).toEqual([id ? 'NEW' : 'CLASH', id]);
});

test.each([
  ['FILE', [false, false, true, false, false]],
  ['PAST', [true, false, true, false, true]],
  ['ALL', [true, true, true, false, true]],
])('the choice %s marks %j as paid', (choice, paid) => {
  const cancelled = { ...PAST, status: 'CANCELLED' };
  const charged = { ...cancelled, cancellationFee: 100 };
  const stays = [PAST, {}, { ...AUGUST, isPaid: true }, cancelled, charged];
  expect(
    plan(
      stays.map((stay) => row({}, stay)),
      {},
      choice,
    ).map(({ stay }) => stay.isPaid),
  ).toEqual(paid);
});

test.each([
  [{}, 'PAST'],
  [{ paid: 150 }, 'PAST'],
  [{ paid: 500 }, 'FILE'],
  [{ paid: 425, commission: 75 }, 'FILE'],
  [{ isPaid: true }, 'FILE'],
])('for a file with %j, the usual choice is %s', (payment, choice) => {
  expect(usualPaid([row({}, { ...PAST, ...payment })])).toBe(choice);
});

test('a party above the limit is cut and noted, and an impossible stay is unreadable', () => {
  const [large, ...wrong] = plan(
    [{ numberOfGuests: 5 }, { checkOutDate: '2027-07-01' }, { commission: 501 }].map((stay) =>
      row({}, stay),
    ),
  );
  expect(large.stay).toMatchObject({ numberOfGuests: 4, notes: '5 Personen laut Datei' });
  expect(verdicts(wrong)).toEqual(['UNREADABLE', 'UNREADABLE']);
});

test('a list of guests adds each once, and stores a known one only to add details', () => {
  const contacts = [
    { id: 'c', ...EVA },
    { id: 'd', firstName: '', lastName: 'Janssen' },
  ];
  const guests = [
    { city: 'Kiel' },
    { firstName: '', lastName: 'Janssen' },
    { firstName: 'Ole' },
    { firstName: 'Ole' },
  ];
  const rows = plan(
    guests.map((guest) => row(guest, undefined)),
    { contacts },
  );
  expect(verdicts(rows)).toEqual(['KNOWN', 'KNOWN', 'NEW', 'KNOWN']);
  expect(rows.map(({ toStore }) => Boolean(toStore))).toEqual([true, false, true, false]);
});
