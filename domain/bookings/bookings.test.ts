import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { accountOf } from './account';
import { termsFrom } from './booking-terms';
import { cancellationQuote } from './cancellation-quote';
import { statusAfterBookings } from './contact-status';
import { priceBooking } from './price-booking';
import { totalsOf } from './totals';

const today = '2027-01-10';
const booking = {
  status: 'CONFIRMED',
  checkInDate: '2027-07-03',
  checkOutDate: '2027-07-10',
  numberOfGuests: 2,
  confirmedOn: today,
  terms: termsFrom(DEFAULT_SETTINGS),
  basePrice: 700,
};
const paid = (kind, amount, rest) => ({ kind, amount, paidOn: today, method: 'CASH', ...rest });

test.each([
  ['the deposit a week after confirmation', {}, [], ['DEPOSIT', 21000, '2027-01-17']],
  [
    'the balance 30 days before arrival',
    {},
    [paid('DEPOSIT', 210)],
    ['BALANCE', 49000, '2027-06-03'],
  ],
  [
    'a short deposit with the balance',
    {},
    [paid('DEPOSIT', 200)],
    ['BALANCE', 50000, '2027-06-03'],
  ],
  [
    'the deposit no later than the balance',
    { confirmedOn: '2027-06-01' },
    [],
    ['DEPOSIT,BALANCE', 70000, '2027-06-03'],
  ],
  [
    'everything at once on a late confirmation',
    { confirmedOn: '2027-06-04' },
    [],
    ['WHOLE', 70000, '2027-06-04'],
  ],
  [
    'the rest of a cancellation fee',
    { status: 'CANCELLED', cancellationFee: 350, cancelledAt: `${today}T12:00:00Z` },
    [paid('DEPOSIT', 210)],
    ['CANCELLATION_FEE', 14000, today],
  ],
  ['nothing while pending', { status: 'PENDING' }, [], undefined],
  ['nothing once paid', {}, [paid('FINAL', 700)], undefined],
])('due is %s', (_, fields, ledger, expected) => {
  const row = { ...booking, ...fields };
  const { due } = accountOf({ ...row, ...totalsOf(row, [], ledger, today) }, today);
  expect(due && [due.kinds.join(), due.cents, due.on]).toEqual(expected);
});

test('a guest who does not arrive owes the last step of the scale, and no extras', () => {
  const terms = { ...booking.terms, cancellationScale: [{ fromDays: 0, percent: 90 }] };
  const noShow = { ...booking, status: 'NO_SHOW', terms, servicesTotal: 25, resortTaxAmount: 49 };
  expect(accountOf(noShow, today)).toMatchObject({ owedCents: 63000, resortTaxCents: 0 });
});

test('extras ordered after the final payment are due on departure', () => {
  const totals = totalsOf(booking, [{ totalPrice: 25 }], [paid('FINAL', 700)], today);
  expect(totals).toMatchObject({ totalPrice: 725, nextDueOn: booking.checkOutDate });
});

test.each([
  [[], [], 'UNPAID'],
  [[paid('RESORT_TAX', 49)], [], 'UNPAID'],
  [[paid('RESORT_TAX', 49), paid('RESORT_TAX_REFUND', 49)], [], 'UNPAID'],
  [[paid('DEPOSIT', 210, { voidedAt: today })], [], 'UNPAID'],
  [[paid('DEPOSIT', 210)], [], 'PARTIAL'],
  [[paid('DEPOSIT', 210), paid('FINAL', 490)], [], 'PAID'],
  [[paid('FINAL', 700)], [{ totalPrice: 0.5 }], 'PARTIAL'],
  [[paid('DEPOSIT', 210), paid('REFUND', 210)], [], 'REFUNDED'],
])('payments %j with services %j are %s', (ledger, services, status) => {
  expect(totalsOf(booking, services, ledger, today).paymentStatus).toBe(status);
});

test.each([
  ['by the days left', {}, 56000],
  ['by the old arrival where a move kept the deadlines', { deadlinesFrom: '2027-06-12' }, 70000],
  ['nothing for a pending booking', { status: 'PENDING', confirmedOn: null }, 0],
])('cancelling costs %s', (_, fields, fee) => {
  expect(cancellationQuote({ ...booking, ...fields }, '2027-06-10').feeCents).toBe(fee);
});

test.each([
  ['our own booking', {}, '2027-06-10', [56000, 56000]],
  ['our own booking while cancelling is free', {}, today, [0, 0]],
  ["a portal's booking", { source: 'AIRBNB' }, '2027-06-10', [0, 70000]],
  ["a portal's booking while ours would be free", { source: 'BOOKING_COM' }, today, [0, 70000]],
  ["a portal's pending booking", { source: 'AIRBNB', status: 'PENDING' }, today, [0, 0]],
])('the suggested and the highest fee for %s', (_, fields, day, expected) => {
  const { feeCents, mostCents } = cancellationQuote({ ...booking, ...fields }, day);
  expect([feeCents, mostCents]).toEqual(expected);
});

const priceList = (rate) => ({
  settings: DEFAULT_SETTINGS,
  tariffs: [
    {
      name: 'Jahr',
      baseRatePerNight: rate,
      validFrom: '2027-01-01',
      validTo: '2027-12-31',
      isActive: true,
    },
  ],
});
const priced = (request) => ({ ...booking, ...priceBooking(booking, request, priceList(100)) });
const longer = { checkOutDate: '2027-07-11' };

test.each([
  ['keeps its price when nothing priced changes', priced({}), {}, {}, 700],
  [
    'keeps its rates under a new discount',
    priced({}),
    { discount: 10, discountType: 'PERCENTAGE' },
    {},
    630,
  ],
  ["follows today's tariffs when the dates change", priced({}), longer, {}, 1600],
  ['keeps its sum when the host says so', priced({}), longer, { price: 'KEEP' }, 700],
  ['keeps an agreed price when the dates change', priced({ agreedPrice: 650 }), longer, {}, 650],
  [
    'returns to the tariffs on request',
    priced({ agreedPrice: 650 }),
    {},
    { price: 'TARIFF' },
    1400,
  ],
  [
    'has no price outside every tariff',
    priced({}),
    { checkInDate: '2028-01-05', checkOutDate: '2028-01-09' },
    {},
    null,
  ],
])('an edited booking %s', (_, before, edit, request, basePrice) => {
  expect(priceBooking({ ...before, ...edit }, request, priceList(200), before).basePrice).toBe(
    basePrice,
  );
});

test.each([
  ['ANFRAGE', [booking], 'GEBUCHT'],
  ['ANFRAGE', [{ ...booking, status: 'PENDING', holdUntil: today }], 'RESERVIERUNG'],
  ['WARTELISTE', [{ ...booking, status: 'PENDING' }], 'WARTELISTE'],
  ['GEBUCHT', [{ ...booking, status: 'CANCELLED' }], 'STORNIERT'],
  ['GEBUCHT', [{ ...booking, status: 'CANCELLED' }, booking], 'GEBUCHT'],
  ['RESERVIERUNG', [{ ...booking, status: 'CANCELLED' }], 'ANFRAGE'],
  ['NEUKONTAKT', [{ ...booking, checkInDate: '2026-07-03', checkOutDate: '2026-07-10' }], 'GAST'],
  ['STAMMGAST', [booking], 'STAMMGAST'],
])('a contact who was %s follows their bookings (case %#)', (before, bookings, after) => {
  expect(statusAfterBookings(before, bookings, today)).toBe(after);
});
