import { expect, test } from 'vitest';
import { displacedDetails, mergedDetails, rightfulHeir } from './merge-details';

const contact = (fields) => ({
  ...{ firstName: 'Jörg', lastName: 'Müller', status: 'GAST', bookingIds: [] },
  ...{ createdAt: '2030-01-01', ...fields },
});

test.each([
  [
    { phone: '1' },
    { phone: '2', email: 'b@x.de' },
    { phone: '1', email: 'b@x.de' },
    ['Telefon: 2'],
  ],
  [{ phone: '0171 2345678' }, { phone: '+491712345678' }, { phone: '0171 2345678' }, []],
  [
    { city: 'Köln' },
    { street: 'Weg 1', city: 'Bonn' },
    { street: 'Weg 1', city: 'Bonn' },
    ['Anschrift: Köln'],
  ],
  [{ firstName: 'Unbekannt', lastName: 'mueller' }, {}, { firstName: 'Jörg' }, []],
  [{}, { lastName: 'Meyer' }, { lastName: 'Müller' }, ['Name: Jörg Meyer']],
  [{ notes: 'Tee' }, { notes: 'Rad' }, { notes: 'Tee\n\nRad' }, []],
  [{}, { email: 'b@x.de', emailUnconfirmed: true }, { emailUnconfirmed: true }, []],
  [
    {},
    { status: 'ANFRAGE', awaitingReplySince: 't' },
    { status: 'ANFRAGE', awaitingReplySince: 't' },
    [],
  ],
  [
    { status: 'STAMMGAST', checkInDate: '2031-09-01' },
    { status: 'WARTELISTE', checkInDate: '2031-07-01' },
    { status: 'WARTELISTE', checkInDate: '2031-07-01' },
    ['Reisewunsch: Anreise: 01.09.2031'],
  ],
])('%j and %j become %j, and a note keeps %j', (kept, other, merged, displaced) => {
  expect(mergedDetails(contact(kept), contact(other))).toMatchObject(merged);
  expect(displacedDetails(contact(kept), contact(other))).toEqual(displaced);
});

test('the contact with bookings is proposed to stay, or else the older', () => {
  const [older, newer] = [contact(), contact({ createdAt: '2031-01-01' })];
  const booked = { ...newer, bookingIds: ['b'] };
  expect([rightfulHeir(newer, older), rightfulHeir(older, booked)]).toEqual([older, booked]);
});
