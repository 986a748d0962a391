import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { staySpan } from '../availability/day-parts';
import { termsFrom } from '../bookings/booking-terms';
import { addDays } from '../days/day';
import { sum } from '../money/cents';
import { agreedPriceLine, linesTotal, priceLines } from '../pricing/price-lines';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { guestFigures } from './guest-figures';
import { offerDeadline } from './guest-stage';
import { statusOnArrival } from './guest-status';
import { priceRows } from './guest-wording';
import { kitchenList } from './kitchen-list';
import { describeRule, orderableDays, orderProblem } from './ordering-rule';
import { repriceForAges } from './reprice-for-ages';
import { whoseDatesFit } from './waiting-list';

const stay = {
  checkIn: '2027-10-27',
  checkOut: '2027-11-03',
  checkinTime: '15:00',
  checkoutTime: '11:00',
};
const byEvening = { orderDaysBefore: 1, orderByTime: '18:00' };
const breakfast = { ...byEvening, servedFrom: '08:00', servedUntil: '10:00' };
const flammkuchen = {
  ...byEvening,
  weekdays: [3, 4, 5, 6],
  servedFrom: '18:00',
  servedUntil: '20:00',
};

describe('ordering', () => {
  it.each([
    ['breakfast', breakfast, '28 29 30 31 01 02 03'],
    ['Flammkuchen', flammkuchen, '27 28 29 30'],
    ['a bike', {}, '27 28 29 30 31 01 02'],
  ])('offers %s on the days when it is served and the guest is there', (_, rule, expected) => {
    const days = orderableDays(rule, stay, new Date('2027-10-01T00:00:00Z'));
    expect(days.map((day) => day.slice(8)).join(' ')).toBe(expected);
  });

  it.each([
    ['2027-10-31', '2027-10-30T16:00:00Z'],
    ['2027-11-01', '2027-10-31T17:00:00Z'],
  ])('closes for %s at 18:00 German time the day before, summer or winter', (day, deadline) => {
    expect(orderProblem(breakfast, stay, day, new Date(deadline))).toBeUndefined();
    expect(orderProblem(breakfast, stay, day, new Date(Date.parse(deadline) + 1))).toContain(
      'abgelaufen',
    );
  });

  it.each([
    [
      flammkuchen,
      'Mittwoch bis Samstag, 18:00 bis 20:00 Uhr. Bestellen und abbestellen bis 18:00 Uhr am Vortag.',
    ],
    [
      { weekdays: [7, 1], orderDaysBefore: 3 },
      'Montag und Sonntag. Bestellen und abbestellen spätestens 3 Tage vorher.',
    ],
  ])('puts the rule %j into words', (rule, words) => {
    expect(describeRule(rule).replaceAll('\u00a0', ' ')).toBe(words);
  });

  it('adds up equal things for the kitchen', () => {
    const orders = [
      { name: 'Korb', quantity: 2 },
      { name: 'Ei', quantity: 1 },
      { name: 'Korb', quantity: 1 },
    ];
    expect(kitchenList(orders)).toBe('1 × Ei, 3 × Korb');
  });
});

describe('an offer', () => {
  it.each([
    ['2027-03-25T22:30:00Z', '2027-07-03', '2027-03-28T21:59:00.000Z'],
    ['2027-03-25T23:30:00Z', '2027-07-03', '2027-03-29T21:59:00.000Z'],
    ['2027-07-02T10:00:00Z', '2027-07-03', '2027-07-03T21:59:00.000Z'],
  ])('made at %s for %s runs until %s', (now, checkIn, deadline) => {
    expect(offerDeadline(new Date(now), 3, checkIn).toISOString()).toBe(deadline);
  });

  const tariff = {
    id: 't',
    name: 'Saison',
    isActive: true,
    validFrom: '2027-01-01',
    validTo: '2027-12-31',
    baseRatePerNight: 100,
    extraPersonRate: 10,
    extraAdultRate: 20,
  };
  const party = { guests: 3, childAges: [] };
  const lines = priceLines(stay, party, [tariff], DEFAULT_SETTINGS.stay);

  it.each([
    [lines, [15], 84_000],
    [lines, [8], 77_000],
    [lines, [2], 70_000],
    [[agreedPriceLine(60_000)], [2], 60_000],
  ])('keeps its nightly rate when the guest states ages (%#)', (offered, ages, cents) => {
    const dearer = [{ ...tariff, baseRatePerNight: 999 }];
    const repriced = repriceForAges(
      { ...stay, ...party, lines: offered },
      ages,
      dearer,
      DEFAULT_SETTINGS.stay,
    );
    expect(linesTotal(repriced)).toBe(cents);
  });
});

describe("the guest's figures", () => {
  const bank = { accountHolder: 'Max Mustermann', iban: 'DE89370400440532013000', bic: '' };
  const house = { bank, guestMails: { balanceReminder: { enabled: false, days: 0 } } };
  const booking = {
    id: 'abcdef',
    status: 'CONFIRMED',
    source: 'DIRECT',
    checkInDate: '2027-07-03',
    checkOutDate: '2027-07-10',
    terms: termsFrom(DEFAULT_SETTINGS),
    priceLines: [agreedPriceLine(100_000)],
    resortTaxAmount: 49,
  };

  it('add up, whatever is discounted, ordered and paid', () => {
    const euros = (max) => fc.integer({ min: 0, max: max * 100 }).map((cents) => cents / 100);
    fc.assert(
      fc.property(
        euros(1000),
        euros(200),
        euros(1300),
        fc.boolean(),
        fc.nat(60),
        (basePrice, servicesTotal, paidAmount, asDeposit, notice) => {
          const confirmedOn = addDays('2027-07-03', -notice);
          const state = {
            basePrice,
            servicesTotal,
            paidAmount,
            depositPaidAmount: asDeposit ? paidAmount : null,
            confirmedOn,
          };
          const { price, account } = guestFigures(
            { booking: { ...booking, ...state }, payments: [] },
            house,
            confirmedOn,
          );
          expect(sum(priceRows(price).map(({ cents }) => cents))).toBe(price.totalCents);
          expect(sum(account.instalments.map(({ cents }) => cents))).toBe(
            price.totalCents + Math.max(0, -account.openCents),
          );
          expect(sum(account.instalments.map(({ openCents }) => openCents))).toBe(
            Math.max(0, account.openCents) + 4900,
          );
        },
      ),
      { seed: 10 },
    );
  });
});

describe('the waiting list', () => {
  it.each([
    ['2027-07-10', '2027-07-14', true],
    ['2027-07-09', '2027-07-14', false],
    ['2027-06-01', '2027-06-05', false],
    ['2027-08-05', '2027-08-01', false],
    ['2207-08-01', '2207-08-05', false],
    ['2027-08-01', null, false],
  ])('finds that %s to %s fits: %s', (checkInDate, checkOutDate, fits) => {
    const taken = [staySpan({ checkIn: '2027-07-03', checkOut: '2027-07-10' })];
    expect(whoseDatesFit([{ checkInDate, checkOutDate }], taken, '2027-06-02')).toHaveLength(
      fits ? 1 : 0,
    );
  });
});

describe("a contact's status", () => {
  const past = { status: 'COMPLETED', checkInDate: '2027-06-01', checkOutDate: '2027-06-08' };
  const current = { status: 'CONFIRMED', checkInDate: '2027-07-03', checkOutDate: '2027-07-10' };
  const next = { status: 'CONFIRMED', checkInDate: '2027-09-03', checkOutDate: '2027-09-10' };

  it.each([
    ['GEBUCHT', 'GAST', [current, next]],
    ['GEBUCHT', 'GAST', [{ ...past, status: 'CANCELLED' }, current]],
    ['GEBUCHT', 'STAMMGAST', [past, current]],
    ['GEBUCHT', 'GEBUCHT', [past, next]],
    ['STAMMGAST', 'STAMMGAST', [current]],
  ])('goes from %s to %s with the stays so far (%#)', (before, after, bookings) => {
    expect(statusOnArrival(before, bookings, '2027-07-03')).toBe(after);
  });
});
