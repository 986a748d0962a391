import fc from 'fast-check';
import { expect, test } from 'vitest';
import { termsFrom } from '../bookings/booking-terms';
import { addDays } from '../days/day';
import { sum } from '../money/cents';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { yearFigures } from './monthly-figures';
import { resortTaxList } from './resort-tax-list';
import { limitWarning, receiptsOutlook } from './small-business';

const newYear = {
  status: 'CONFIRMED',
  source: 'PHONE',
  checkInDate: '2027-12-28',
  checkOutDate: '2028-01-03',
  confirmedOn: '2027-02-01',
  numberOfGuests: 3,
  childAges: [13],
  basePrice: 600,
  servicesTotal: 60,
  terms: termsFrom(DEFAULT_SETTINGS),
};

test('a stay over New Year gives four nights to the old year and two to the new', () => {
  const bookings = [
    newYear,
    { ...newYear, status: 'CANCELLED' },
    { ...newYear, status: 'PENDING' },
  ];
  expect(yearFigures(bookings, 2027).months[11]).toEqual({
    nights: 4,
    occupancy: 4 / 31,
    revenueCents: 44000,
    averageNightCents: 10000,
    sources: { PHONE: 1 },
  });
  expect(yearFigures(bookings, 2028).total).toEqual({
    nights: 2,
    occupancy: 2 / 366,
    revenueCents: 22000,
    averageNightCents: 10000,
    sources: {},
  });
  expect(resortTaxList(bookings, '2027-01-01', '2027-12-31')).toMatchObject([
    { nights: 4, taxedGuests: 2, cents: 1440 },
  ]);
  expect(resortTaxList(bookings, '2028-01-01', '2028-12-31')).toMatchObject([
    { nights: 2, cents: 720 },
  ]);
  expect(resortTaxList(bookings, '2028-01-03', '2028-12-31')).toEqual([]);
});

test('however a stay falls, its months add up to its nights and its price', () => {
  const property = fc.property(
    fc.nat(364),
    fc.integer({ min: 1, max: 365 }),
    fc.nat(999_999),
    (day, nights, cents) => {
      const checkInDate = addDays('2027-01-01', day);
      const booking = {
        ...newYear,
        checkInDate,
        checkOutDate: addDays(checkInDate, nights),
        basePrice: cents / 100,
        servicesTotal: 0,
      };
      const months = [2027, 2028].flatMap((year) => yearFigures([booking], year).months);
      expect(sum(months.map((month) => month.nights))).toBe(nights);
      expect(sum(months.map((month) => month.revenueCents))).toBe(cents);
    },
  );
  fc.assert(property, { seed: 12 });
});

test('receipts count by the day received, and only what is due this year is expected', () => {
  const paid = (kind, amount, paidOn, voidedAt) => ({ kind, amount, paidOn, voidedAt });
  const payments = [
    paid('FINAL', 1000, '2026-12-31'),
    paid('FINAL', 500, '2027-01-01'),
    paid('REFUND', 50, '2027-01-02'),
    paid('RESORT_TAX', 49, '2027-01-02'),
    paid('RESORT_TAX_REFUND', 7, '2027-01-03'),
    paid('OTHER', 999, '2027-01-02', 'voided'),
  ];
  const nextSummer = { ...newYear, checkInDate: '2028-07-01' };
  expect(receiptsOutlook(payments, [newYear, nextSummer], '2027-02-02')).toMatchObject({
    lastYearCents: 100_000,
    receivedCents: 45_000,
    dueCents: 66_000 + 18_000,
  });
});

test.each([
  [0, 19_999, undefined],
  [0, 20_000, 'nur noch 5.000,00'],
  [25_000, 25_000, 'nur noch 0,00'],
  [0, 25_000.01, 'Ab 2028'],
  [0, 80_000, 'sofort'],
  [25_000.01, 0, 'Für 2027 gilt die Kleinunternehmerregelung deshalb nicht mehr'],
])('with %d € last year and %d € expected, the warning says "%s"', (last, expected, words) => {
  const outlook = {
    year: 2027,
    lastYearCents: last * 100,
    receivedCents: 0,
    expectedCents: expected * 100,
  };
  expect(limitWarning(outlook)).toEqual(words && expect.stringContaining(words));
});
