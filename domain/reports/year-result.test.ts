import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../days/day';
import { sum } from '../money/cents';
import { daysOfUse } from './days-of-use';
import { yearFigures } from './monthly-figures';
import { yearResult } from './year-result';
import { daysCsv, expensesCsv, resultCsv } from './year-result-csv';

const stay = (checkInDate, checkOutDate, fields = {}) => ({
  ...{ checkInDate, checkOutDate, status: 'CONFIRMED', source: 'DIRECT', basePrice: 500 },
  ...fields,
});
const blackout = (startDate, endDate, reason, fields = {}) => ({
  ...{ startDate, endDate, reason },
  ...fields,
});
const days = (occupants, year = 2031, today = '2040-01-01') =>
  daysOfUse({ bookings: [], missing: [], blackouts: [], ...occupants }, year, today);
const linesOf = (csv) => csv.trim().split('\r\n');

describe('the days of a year', () => {
  const week = ['2031-07-01', '2031-07-08'];
  test.each([
    ['a stay is let', { bookings: [stay(...week)] }, 7, 0],
    ['a stay without a price is let', { bookings: [stay(...week, { basePrice: null })] }, 7, 0],
    ['a free stay is own use', { bookings: [stay(...week, { basePrice: 0 })] }, 0, 7],
    [
      "a portal's guest never stays for free",
      { bookings: [stay(...week, { basePrice: 0, source: 'AIRBNB' })] },
      7,
      0,
    ],
    ['a portal stay that was not taken over is let', { missing: [stay(...week)] }, 7, 0],
    [
      'two claims to a night count once',
      { bookings: [stay(...week)], missing: [stay(...week)] },
      7,
      0,
    ],
    ...['PENDING', 'CANCELLED', 'NO_SHOW'].map((status) => [
      `a booking that is ${status} leaves its nights vacant`,
      { bookings: [stay(...week, { status })] },
      0,
      0,
    ]),
    ['private use includes its last day', { blackouts: [blackout(...week, 'PERSONAL_USE')] }, 0, 8],
    [
      'private use leaves out a last day on which guests may arrive',
      { blackouts: [blackout(...week, 'PERSONAL_USE', { allowArrivalOnEnd: true })] },
      0,
      7,
    ],
    [
      'guests go before a blackout laid over them',
      {
        bookings: [stay(...week)],
        blackouts: [blackout('2031-07-05', '2031-07-10', 'PERSONAL_USE')],
      },
      7,
      3,
    ],
    ...['MAINTENANCE', 'RENOVATION', 'HOLIDAY', 'OTHER', null].map((reason) => [
      `a blackout for ${reason} is vacancy`,
      { blackouts: [blackout(...week, reason)] },
      0,
      0,
    ]),
    [
      'a blackout that ends before it starts is ignored',
      { blackouts: [blackout('2031-07-08', '2031-07-01', 'PERSONAL_USE')] },
      0,
      0,
    ],
  ])('%s', (_, occupants, letDays, ownDays) => {
    expect(days(occupants)).toMatchObject({
      let: { days: letDays },
      own: { days: ownDays },
      vacant: { days: 365 - letDays - ownDays },
    });
  });

  test('a stay over New Year is split, and a leap year has a day more', () => {
    const bookings = [stay('2031-12-28', '2032-01-03')];
    expect(days({ bookings }).let.days).toBe(4);
    expect(days({ bookings }, 2032)).toMatchObject({ let: { days: 2 }, vacant: { days: 364 } });
  });

  test('of the running year, only the nights that are over are let or vacant', () => {
    const occupants = {
      bookings: [stay('2031-01-08', '2031-01-15')],
      blackouts: [
        blackout('2031-01-01', '2031-01-02', 'PERSONAL_USE'),
        blackout('2031-01-03', '2031-01-03', 'RENOVATION'),
      ],
    };
    const counted = days(occupants, 2031, '2031-01-11');
    expect(counted).toMatchObject({ ahead: { days: 355, booked: 4 }, letShare: 0.6 });
    expect(linesOf(daysCsv(counted))).toEqual([
      'Nutzung;Art;Tage',
      'Vermietet;Buchungen;3',
      'Selbst genutzt;Private Nutzung;2',
      'Leerstand;Gesperrt: Renovierung;1',
      'Leerstand;Ohne Gäste;4',
      'Noch nicht vergangen;;355',
    ]);
  });

  test('they add up to the year, and those with guests to the nights of the monthly figures', () => {
    const step = fc.record({
      gap: fc.nat(60),
      nights: fc.integer({ min: 1, max: 40 }),
      basePrice: fc.constantFrom(0, null, 700),
      status: fc.constantFrom('CONFIRMED', 'COMPLETED', 'CANCELLED'),
    });
    const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let day = '2030-11-20';
      const bookings = steps.map(({ gap, nights, ...fields }) => {
        const arrival = addDays(day, gap);
        day = addDays(arrival, nights);
        return stay(arrival, day, fields);
      });
      const counted = days({
        bookings,
        blackouts: [blackout('2031-03-01', '2031-05-01', 'OTHER')],
      });
      expect(sum([counted.let, counted.own, counted.vacant].map((use) => use.days))).toBe(365);
      expect(counted.let.days + counted.own.days).toBe(yearFigures(bookings, 2031).total.nights);
    });
    fc.assert(property, { seed: 21, numRuns: 40 });
  });
});

describe("the year's result", () => {
  const expense = (id, paidOn, category, amount, fields = {}) => ({
    ...{ id, paidOn, category, amount, description: id },
    ...fields,
  });
  const expenses = [
    expense('Strom', '2031-12-31', 'RUNNING_COSTS', 100.01, { vatAmount: 15.97, sharePercent: 50 }),
    expense('a1', '2031-01-01', 'MAINTENANCE', 1190, {
      description: '=Maler',
      vatAmount: 190,
      receiptId: 'r',
      receiptType: 'application/pdf',
    }),
    expense('Guthaben', '2031-06-01', 'RUNNING_COSTS', 20, { isRefund: true }),
  ];
  const receipts = { year: 2031, receivedCents: 200_000, commissionCents: 15_000 };

  test('takes shares, refunds and commissions off the receipts, and no other year', () => {
    const result = yearResult(receipts, [...expenses, expense('Spät', '2032-01-01', 'OTHER', 9)]);
    expect(linesOf(resultCsv(result))).toEqual([
      'Position;Betrag;Enthaltene USt.',
      'Einnahmen vor Provision;2000,00;',
      'Erhaltungsaufwand;1190,00;190,00',
      'Umgelegte Kosten;30,01;7,99',
      'Provisionen der Portale;150,00;',
      'Ausgaben zusammen;1370,01;197,99',
      'Überschuss;629,99;',
    ]);
  });

  test('is called a loss where the expenses are higher', () => {
    const result = yearResult({ ...receipts, receivedCents: 0, commissionCents: 0 }, expenses);
    expect(linesOf(resultCsv(result)).at(-1)).toBe('Verlust;-1220,01;');
  });

  test('lists each expense by its day, with its receipt, and its text as text', () => {
    expect(linesOf(expensesCsv(expenses)).slice(1)).toEqual([
      "01.01.2031;'=Maler;Erhaltungsaufwand;1190,00;190,00;100;1190,00;190,00;2031-01-01_Maler_a1.pdf",
      '01.06.2031;Guthaben;Umgelegte Kosten;-20,00;0,00;100;-20,00;0,00;',
      '31.12.2031;Strom;Umgelegte Kosten;100,01;15,97;50;50,01;7,99;',
    ]);
  });
});
