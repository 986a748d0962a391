import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termsFrom } from '../bookings/booking-terms';
import { priceBooking } from '../bookings/price-booking';
import { totalsOf } from '../bookings/totals';
import { addDays } from '../days/day';
import { sum, toCents } from '../money/cents';
import { BANK_ACCOUNT } from '../settings/bank-account';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { draftInvoice } from './draft-invoice';
import { paymentNote } from './invoice-wording';
import { INVOICING, taxModeOn } from './invoicing-setting';
import { outlivesItsGuest } from '../bookings/outlives-its-guest';
import { expiredYears, keptUntil } from './issued-invoices';
import { reverseInvoice } from './reverse-invoice';
import { taxShares } from './vat';

const standard = { ...INVOICING.defaults, taxMode: 'STANDARD' };

function invoiceFor({
  rate = 100,
  nights = 7,
  services = [],
  payments = [],
  today = '2027-07-10',
  ...fields
}) {
  const tariffs = [
    {
      name: 'Jahr',
      baseRatePerNight: rate,
      extraPersonRate: 10.01,
      cleaningFee: 35,
      validFrom: '2027-01-01',
      validTo: '2027-12-31',
      isActive: true,
    },
  ];
  const stay = {
    checkInDate: '2027-07-03',
    checkOutDate: addDays('2027-07-03', nights),
    numberOfGuests: 2,
  };
  const made = {
    id: 'abcdef',
    status: 'CONFIRMED',
    confirmedOn: '2027-01-05',
    terms: termsFrom(DEFAULT_SETTINGS),
    ...stay,
    ...fields,
  };
  const priced = { ...made, ...priceBooking(made, {}, { tariffs, settings: DEFAULT_SETTINGS }) };
  const rows = services.map((row) => ({
    ...row,
    totalPrice: (toCents(row.unitPrice) * row.quantity) / 100,
  }));
  const booking = { ...priced, ...totalsOf(priced, rows, payments, today) };
  const sources = {
    booking,
    services,
    payments,
    today,
    recipient: {},
    hosts: DEFAULT_SETTINGS.hosts,
  };
  return {
    booking,
    invoice: draftInvoice({ ...sources, invoicing: standard, bank: BANK_ACCOUNT.defaults }),
  };
}

const euros = (max) => fc.nat(max * 100).map((cents) => cents / 100);
const anyBooking = fc.record({
  rate: euros(300),
  nights: fc.integer({ min: 1, max: 28 }),
  numberOfGuests: fc.integer({ min: 1, max: 4 }),
  discount: euros(100),
  discountType: fc.constantFrom('FIXED', 'PERCENTAGE'),
  services: fc.array(
    fc.record({
      name: fc.constant('Extra'),
      taxClass: fc.constantFrom('LODGING', 'FOOD', 'BREAKFAST', 'STANDARD'),
      unitPrice: euros(60),
      quantity: fc.integer({ min: 1, max: 9 }),
    }),
  ),
});

test('net plus tax is gross per rate, the lines make the total, and a reversal cancels it all', () => {
  const property = fc.property(anyBooking, (fields) => {
    const { booking, invoice } = invoiceFor(fields);
    for (const { rate, netCents, taxCents, grossCents } of invoice.taxes) {
      expect(netCents + taxCents).toBe(grossCents);
      expect(Number.isInteger(taxCents)).toBe(true);
      expect(Math.abs(taxCents - (grossCents * rate) / (100 + rate))).toBeLessThanOrEqual(0.5);
    }
    const total = toCents(booking.totalPrice);
    expect(invoice.totalCents).toBe(total);
    expect(sum(invoice.lines.map((line) => line.quantity * line.unitCents))).toBe(total);
    expect(sum(invoice.taxes.map(({ grossCents }) => grossCents))).toBe(total);

    const amounts = ({ totalCents, resortTaxCents, lines, taxes }) => [
      totalCents,
      resortTaxCents,
      ...lines.map((line) => line.totalCents),
      ...taxes.flatMap(({ netCents, taxCents }) => [netCents, taxCents]),
    ];
    const reversed = amounts(reverseInvoice(invoice, '2027-08-01'));
    expect(amounts(invoice).map((cents, n) => cents + reversed[n])).toEqual(reversed.map(() => 0));
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test.each([
  ['LODGING', '2027-07-03', [[7, 1250]]],
  ['FOOD', '2027-07-03', [[7, 1250]]],
  ['FOOD', '2025-12-31', [[19, 1250]]],
  [
    'BREAKFAST',
    '2027-07-03',
    [
      [7, 875],
      [19, 375],
    ],
  ],
  ['STANDARD', '2027-07-03', [[19, 1250]]],
])('12,50 € of %s on %s bears %j', (taxClass, day, shares) => {
  expect(taxShares(1250, taxClass, day, standard).map(({ rate, cents }) => [rate, cents])).toEqual(
    shares,
  );
});

test('the tax mode changes on its start date', () => {
  const since = { ...standard, taxModeSince: '2028-01-01' };
  expect([taxModeOn('2027-12-31', since), taxModeOn('2028-01-01', since)]).toEqual([
    'SMALL_BUSINESS',
    'STANDARD',
  ]);
});

const paid = (kind, amount) => ({ kind, amount, paidOn: '2027-01-06', method: 'CASH' });

test.each([
  [
    '2027-01-06',
    [],
    'Bitte zahlen Sie 700,00 € bis zum 03.06.2027. Davon sind 210,00 € als Anzahlung bis zum 12.01.2027 fällig. Den Gästebeitrag von 49,00 € zahlen Sie bei der Anreise.',
  ],
  [
    '2027-02-01',
    [paid('DEPOSIT', 210)],
    'Bitte zahlen Sie 490,00 € bis zum 03.06.2027. Den Gästebeitrag von 49,00 € zahlen Sie bei der Anreise.',
  ],
  ['2027-07-01', [paid('FINAL', 700)], 'Den Gästebeitrag von 49,00 € zahlen Sie bei der Anreise.'],
  [
    '2027-07-10',
    [paid('DEPOSIT', 210)],
    'Bitte zahlen Sie 539,00 € umgehend. Darin sind 49,00 € Gästebeitrag enthalten.',
  ],
  [
    '2027-07-10',
    [paid('FINAL', 700), paid('RESORT_TAX', 49)],
    'Der Betrag ist vollständig bezahlt. Vielen Dank!',
  ],
  [
    '2027-07-10',
    [paid('FINAL', 700), paid('RESORT_TAX', 63), paid('RESORT_TAX_REFUND', 14)],
    'Der Betrag ist vollständig bezahlt. Vielen Dank!',
  ],
  ['2027-07-10', [paid('FINAL', 800), paid('RESORT_TAX', 49)], 'Ihr Guthaben erstatten wir Ihnen.'],
])('on %s the invoice asks for what is open (case %#)', (today, payments, note) => {
  expect(paymentNote(invoiceFor({ today, payments }).invoice).replaceAll('\u00a0', ' ')).toBe(note);
});

test('a guest who did not arrive is billed the fee, and no breakfast', () => {
  const services = [{ name: 'Frühstück', taxClass: 'BREAKFAST', unitPrice: 25, quantity: 2 }];
  const { invoice } = invoiceFor({ status: 'NO_SHOW', services });
  expect(invoice).toMatchObject({
    kind: 'CANCELLATION_FEE',
    totalCents: 70000,
    taxes: [],
    resortTaxCents: 0,
  });
});

test('an invoice is kept eight years from the end of its year, and so is its booking once it is over', () => {
  expect(keptUntil({ issuedOn: '2027-01-02' })).toBe('2035-12-31');
  expect([expiredYears('2035-12-31').at(-1), expiredYears('2036-01-01').at(-1)]).toEqual([
    2026, 2027,
  ]);
  const booking = {
    invoiceIds: ['a'],
    paymentIds: [],
    status: 'CONFIRMED',
    checkOutDate: '2027-07-10',
  };
  expect(outlivesItsGuest(booking, '2027-07-11')).toBe(true);
  expect(outlivesItsGuest(booking, '2027-07-10')).toBe(false);
  expect(outlivesItsGuest({ ...booking, invoiceIds: [] }, '2027-07-11')).toBe(false);
  expect(outlivesItsGuest({ ...booking, invoiceIds: [], paymentIds: ['p'] }, '2027-07-11')).toBe(
    true,
  );
});
