import { expect, test } from 'vitest';
import { termsFrom } from '../bookings/booking-terms';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { invoiceObjection } from './invoice-objection';
import { missingTaxDetails } from './invoice-requirements';

const booking = {
  status: 'CONFIRMED',
  source: 'DIRECT',
  checkInDate: '2027-07-10',
  checkOutDate: '2027-07-17',
  terms: termsFrom(DEFAULT_SETTINGS),
  basePrice: 833,
  resortTaxAmount: 49,
};
const content = JSON.stringify({
  stay: { checkIn: '2027-07-10', checkOut: '2027-07-17' },
  totalCents: 83300,
  resortTaxCents: 4900,
  taxMode: 'SMALL_BUSINESS',
});
const invoice = { id: 'a', kind: 'INVOICE', number: '2027-0001', content };
const reversal = { id: 'b', kind: 'REVERSAL', number: '2027-0002', reversesId: 'a', content };
const context = { booking, invoices: [invoice], today: '2027-06-01' };
const standardSince = (taxModeSince) => ({ invoicing: { taxMode: 'STANDARD', taxModeSince } });

test.each([
  ['nothing has changed', {}, undefined],
  ['it is reversed', { invoices: [invoice, reversal] }, 'Stornorechnung 2027-0002'],
  ['the price has changed', { booking: { ...booking, basePrice: 952 } }, 'passt nicht mehr'],
  [
    'the stay has moved',
    { booking: { ...booking, checkInDate: '2027-07-09' } },
    'passt nicht mehr',
  ],
  ['the tax mode has changed', standardSince(null), 'jetzt „Regelbesteuerung“'],
  ['it changes on the day of departure', standardSince('2027-07-17'), 'jetzt „Regelbesteuerung“'],
  ['it changes after the stay', standardSince('2027-07-18'), undefined],
])('what speaks against an invoice when %s', (_, changes, text) => {
  expect(invoiceObjection(invoice, { ...context, ...changes })?.text).toEqual(
    text && expect.stringContaining(text),
  );
});

test('nothing speaks against a Stornorechnung, nor does the tax mode touch a fee', () => {
  const changed = { ...context, ...standardSince(null) };
  expect(invoiceObjection(reversal, changed)).toBeUndefined();
  expect(invoiceObjection({ ...invoice, kind: 'CANCELLATION_FEE' }, changed)).toBeUndefined();
});

test.each([
  ['', '', ['Ihre Steuernummer oder USt-IdNr.']],
  ['11/111/11111', '', []],
  ['', 'DE123456789', []],
])('with tax number "%s" and VAT id "%s", the tax details lack %j', (taxNumber, vatId, missing) => {
  expect(missingTaxDetails({ vatId }, { taxMode: 'STANDARD', taxNumber })).toEqual(missing);
});
