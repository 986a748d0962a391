import { expect, test } from 'vitest';
import { agreedPriceLine } from '../pricing/price-lines';
import { bookingChanges } from './booking-changes';
import { cancellationDayProblem, discountProblem, keptDeadlinesProblem } from './booking-slips';

const priced = (euros, discount, discountType = 'FIXED') => ({
  priceLines: [agreedPriceLine(euros * 100)],
  discount,
  discountType,
});

test.each([
  ['above the price', priced(833, 833.01), undefined, true],
  ['above a price that an edit lowers', priced(200, 300), priced(833, 300), true],
  ['of the whole price', priced(833, 833), undefined, false],
  ['of 100 % on 50 €', priced(50, 100, 'PERCENTAGE'), undefined, false],
  ['on a booking without a price', { discount: 50 }, undefined, false],
  ['that was stored too high and is left alone', priced(200, 300), priced(200, 300), false],
])('whether a discount %s is a slip', (_, booking, before, isSlip) => {
  expect(Boolean(discountProblem(booking, before))).toBe(isSlip);
});

const cancellationScale = [
  { fromDays: 60, percent: 0 },
  { fromDays: 30, percent: 50 },
  { fromDays: 14, percent: 80 },
  { fromDays: 0, percent: 100 },
];

test.each([
  ['2027-12-01', false],
  ['2027-09-18', false],
  ['2027-09-17', true],
  ['2027-07-10', true],
])('deadlines kept from 1 October, for an arrival on %s, are a slip: %s', (arrival, isSlip) => {
  expect(Boolean(keptDeadlinesProblem({ cancellationScale }, '2027-10-01', arrival))).toBe(isSlip);
});

const july = { checkInDate: '2027-07-10', createdAt: '2027-06-01T22:30:00Z' };
const byPhone = { ...july, confirmedOn: '2027-06-02' };
const afterwards = { ...july, createdAt: '2027-09-01T10:00:00Z', confirmedOn: '2027-09-01' };

test.each([
  ['confirmed on 2 June', '2027-06-01', 'erst seit dem 02.06.2027', byPhone, []],
  ['confirmed on 2 June', '2027-06-02', undefined, byPhone, []],
  ['never confirmed', '2027-06-01', 'erst seit dem 02.06.2027', july, []],
  ['confirmed on paper', '2027-03-01', undefined, { ...july, confirmedOn: '2027-02-01' }, []],
  ['paid before it was entered', '2027-03-01', undefined, byPhone, [{ paidOn: '2027-02-01' }]],
  ['entered after its stay', '2027-03-01', undefined, afterwards, []],
  ['entered after its stay', '0207-03-01', 'Jahreszahl', afterwards, []],
])('a booking %s and cancelled on %s gets the message %s', (_, day, message, booking, payments) => {
  expect(cancellationDayProblem(booking, payments, day)).toEqual(
    message && expect.stringContaining(message),
  );
});

test('the history gives a discount with its unit, and sees a change of the unit alone', () => {
  const [before, after] = ['FIXED', 'PERCENTAGE'].map((discountType) => ({
    discount: 12.5,
    discountType,
  }));
  expect(bookingChanges(before, after)).toEqual([
    { label: 'Rabatt', from: expect.stringMatching(/^12,50\s€$/), to: '12,5 %' },
  ]);
});
