import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accountOf } from '../bookings/account';
import { termsFrom } from '../bookings/booking-terms';
import { openItemsOf } from '../bookings/open-items';
import { totalsOf } from '../bookings/totals';
import { addDays } from '../days/day';
import { sum } from '../money/cents';
import { GUESSED_DAY_NOTE } from '../payments/ledger';
import { DEFAULT_SETTINGS } from '../settings/public-settings';
import { joinStatements } from './credit';
import { guestShares } from './guest-shares';
import { payoutShares } from './payouts';
import { byDay, proposeAll, recordingOf } from './propose';

const TODAY = '2031-05-20';
const seeded = { seed: 21, numRuns: 60 };

function stay(id, name, fields = {}, rows = []) {
  const [firstName, lastName] = name.split(' ');
  const payments = rows.map((row, n) => ({
    ...{ id: `${id}/${n}`, bookingId: id, method: 'BANK_TRANSFER', paidOn: '2031-05-12' },
    ...row,
  }));
  const booking = {
    ...{ id, status: 'CONFIRMED', source: 'DIRECT', numberOfGuests: 2, basePrice: 500 },
    ...{ checkInDate: '2031-11-10', checkOutDate: '2031-11-15', confirmedOn: '2031-03-01' },
    ...{ createdAt: '2031-03-01T10:00:00Z', terms: termsFrom(DEFAULT_SETTINGS), ...fields },
    paymentIds: payments.map((row) => row.id),
  };
  return {
    booking: { ...booking, ...totalsOf(booking, [], payments, TODAY) },
    guest: { firstName, lastName },
    invoiceNumbers: fields.invoiceNumbers ?? [],
    payments,
  };
}
const portalStay = (id, checkInDate, basePrice, rows, source = 'BOOKING_COM') => {
  const dates = { checkInDate, checkOutDate: addDays(checkInDate, 3) };
  return stay(id, 'Portal Besuch', { ...dates, source, basePrice, commissionPercent: 15 }, rows);
};
const credit = (euros, name, reference = '', date = '2031-05-10') => ({
  ...{ date, name, reference },
  cents: Math.round(euros * 100),
});

const propose = (credits, stays) => proposeAll(joinStatements([credits]), stays, TODAY);
const outcome = (credits, stays) =>
  propose(credits, stays).map(({ verdict, shares }) =>
    [
      verdict,
      ...shares.flatMap(({ stay, parts, commissionCents }) => [
        stay.booking.id,
        ...parts.map(({ kind, cents }) => `${kind}:${cents / 100}`),
        ...(commissionCents === undefined ? [] : [`kept:${commissionCents / 100}`]),
      ]),
    ].join(' '),
  );

/** The stays with these proposals recorded as the server does it. */
function recorded(stays, proposals) {
  const rows = proposals
    .map(recordingOf)
    .flatMap(({ shares, amount, ordinal, ...words }, id) =>
      shares.flatMap(({ bookingId, parts }) =>
        parts.map((part) => ({ ...words, ...part, bookingId, credit: { id, amount, ordinal } })),
      ),
    );
  return stays.map(({ booking, guest, payments }) =>
    stay(booking.id, `${guest.firstName} ${guest.lastName}`, booking, [
      ...payments,
      ...rows.filter(({ bookingId }) => bookingId === booking.id),
    ]),
  );
}

describe("a guest's transfer", () => {
  const stays = [
    stay('7f3a0c', 'Jörg Müller', { invoiceNumbers: ['2031-0004'] }),
    stay('b2d4e6', 'Inka Dettmering', {
      basePrice: 600,
      checkInDate: '2031-11-09',
      checkOutDate: '2031-11-10',
    }),
    stay('c0ffee', 'Piet Harmsen', { basePrice: 700, status: 'PENDING' }),
    stay('d1d1d1', 'Lena Voß', { basePrice: 800, createdAt: '2031-05-15T10:00:00Z' }),
  ];

  test.each([
    [150, 'Oma', 'Buchung 7F3A0C Anreise 10.11.2031', 'SURE 7f3a0c DEPOSIT:150'],
    [150, 'Oma', 'buchung 7f3 aoc', 'SURE 7f3a0c DEPOSIT:150'],
    [518, 'Oma', 'Rg. 2031/0004', 'SURE 7f3a0c DEPOSIT:150 RESORT_TAX:18 FINAL:350'],
    [150, 'MUELLER, JOERG UND ANNA', '', 'SURE 7f3a0c DEPOSIT:150'],
    [18, 'Jörg Müller', 'Kurtaxe', 'SURE 7f3a0c RESORT_TAX:18'],
    [150, 'Anna Müller', 'Urlaub ab 10.11.31', 'SURE 7f3a0c DEPOSIT:150'],
    [180, 'Jörg Müller', 'für B2D4E6', 'SURE b2d4e6 DEPOSIT:180'],
    [150, 'Anna Müller', 'Urlaub', 'LIKELY 7f3a0c DEPOSIT:150'],
    [100, 'Jörg Müller', '7F3A0C', 'LIKELY 7f3a0c OTHER:100'],
    [330, 'Oma', '7F3A0C + B2D4E6', 'LIKELY b2d4e6 DEPOSIT:180 7f3a0c DEPOSIT:150'],
    [210, 'Piet Harmsen', 'C0FFEE', 'LIKELY c0ffee DEPOSIT:210'],
    [240, 'Lena Voss', 'before she booked', 'LIKELY d1d1d1 DEPOSIT:240'],
    [180, 'Unbekannt', '', 'LIKELY b2d4e6 DEPOSIT:180'],
    [2100, 'Landesamt', 'Bezüge DE997F3A0C11', 'UNKNOWN'],
  ])('of %d € from %s for "%s" is %s', (euros, name, reference, expected) => {
    expect(outcome([credit(euros, name, reference)], stays)).toEqual([expected]);
  });

  test('is never sure between two stays that fit equally', () => {
    const twice = [stay('aaaaaa', 'Jörg Müller'), stay('bbbbbb', 'Jörg Müller')];
    expect(outcome([credit(150, 'Jörg Müller')], twice)).toEqual(['LIKELY aaaaaa DEPOSIT:150']);
  });

  test('builds on earlier ones, so that a deposit sent twice is sure only once', () => {
    const [deposit, rest] = [
      credit(150, 'Jörg Müller'),
      credit(350, 'Jörg Müller', '', '2031-05-11'),
    ];
    expect(
      outcome([rest, deposit, deposit], stays).map((text) => text.replace(' 7f3a0c', '')),
    ).toEqual(['SURE FINAL:350', 'SURE DEPOSIT:150', 'LIKELY DEPOSIT:150']);
  });
});

describe('what is on record', () => {
  const deposit = credit(150, 'Jörg Müller', 'Anzahlung');
  const verdicts = (credits, ...rows) =>
    propose(credits, [stay('7f3a0c', 'Jörg Müller', {}, rows)]).map(({ verdict }) => verdict);
  const typed = { kind: 'DEPOSIT', amount: 150 };
  const fromBank = {
    ...{ ...typed, paidOn: deposit.date, payer: 'JOERG MUELLER', reference: 'SVWZ+Anzah lung' },
    credit: { id: 'x', amount: 150, ordinal: 0 },
  };

  test.each([
    ['from another format', fromBank, 'RECORDED'],
    ['for a guest who was erased', { ...fromBank, payer: null, reference: null }, 'RECORDED'],
    ['from a statement and voided', { ...fromBank, voidedAt: TODAY }, 'VOIDED'],
    ['typed two days later', typed, 'TYPED'],
    ['typed and voided', { ...typed, voidedAt: TODAY }, 'SURE'],
    ['typed for two months before', { ...typed, paidOn: '2031-03-10' }, 'LIKELY'],
    ['paid in cash', { ...typed, method: 'CASH' }, 'LIKELY'],
  ])('a payment %s decides about its credit', (_, row, verdict) => {
    expect(verdicts([deposit], row)).toEqual([verdict]);
  });

  test.each([
    ['the day of booking', '2031-03-01', '2031-05-15', 'TYPED'],
    ['the day of the import', '2031-07-20', '2031-07-20', 'TYPED'],
    ['an import before the credit', '2031-03-01', '2031-03-01', 'LIKELY'],
  ])('an imported payment that is dated at %s decides too', (_, paidOn, importedOn, verdict) => {
    const rows = [{ ...typed, paidOn, notes: GUESSED_DAY_NOTE }];
    const imported = stay('7f3a0c', 'Jörg Müller', { createdAt: `${importedOn}T10:00:00Z` }, rows);
    expect(propose([deposit], [imported])).toMatchObject([{ verdict }]);
  });

  test('stands for one of two identical credits', () => {
    expect(verdicts([deposit, deposit], typed)).toEqual(['TYPED', 'LIKELY']);
    expect(verdicts([deposit, deposit], fromBank)).toEqual(['RECORDED', 'LIKELY']);
  });

  test('is recognised where one transfer was typed as two payments', () => {
    const tax = { kind: 'RESORT_TAX', amount: 18 };
    expect(verdicts([credit(168, 'Oma')], typed, tax)).toEqual(['TYPED']);
  });
});

describe("a portal's payout", () => {
  const stays = [
    portalStay('a', '2031-04-01', 400),
    portalStay('b', '2031-04-10', 600),
    portalStay('c', '2031-04-20', 900),
    portalStay('later', '2031-06-01', 400),
    portalStay('air', '2031-05-08', 400, [], 'AIRBNB'),
  ];

  test.each([
    [850, 'Booking.com B.V.', 'SURE a PAYOUT:340 b PAYOUT:510'],
    [340, 'AIRBNB PAYMENTS LUXEMB', 'SURE air PAYOUT:340'],
    [836, 'Booking.com B.V.', 'LIKELY a PAYOUT:334.4 kept:65.6 b PAYOUT:501.6 kept:98.4'],
    [1105, 'Booking.com B.V.', 'LIKELY a PAYOUT:340 c PAYOUT:765'],
    [100, 'Booking.com B.V.', 'UNKNOWN'],
  ])('of %d € from %s is %s', (euros, name, expected) => {
    expect(outcome([credit(euros, name)], stays)).toEqual([expected]);
  });

  test('for a stay that was imported as paid does not settle the next one of that price', () => {
    const row = { kind: 'PAYOUT', amount: 340, paidOn: '2031-03-03', notes: GUESSED_DAY_NOTE };
    const both = [portalStay('old', '2031-03-03', 400, [row]), portalStay('a', '2031-04-01', 400)];
    const payouts = ['2031-04-08', '2031-05-08'].map((day) => credit(340, 'Booking.com', '', day));
    expect(outcome(payouts, both)).toEqual(['TYPED', 'SURE a PAYOUT:340']);
  });

  test('that was typed stay by stay is recognised', () => {
    const paid = (amount) => [{ kind: 'PAYOUT', amount }];
    const typed = [
      portalStay('a', '2031-04-01', 400, paid(334)),
      portalStay('b', '2031-04-10', 600, paid(502)),
    ];
    expect(outcome([credit(836, 'Booking.com B.V.')], typed)).toEqual(['TYPED']);
  });
});

test('any amount is shared out to the cent, and no commission falls below nothing', () => {
  const prices = fc.array(fc.integer({ min: 50, max: 2000 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      prices,
      fc.integer({ min: 1, max: 500_000 }),
      fc.boolean(),
      (euros, cents, settles) => {
        const stays = euros.map((price, n) => portalStay(`s${n}`, '2031-04-01', price));
        const direct = euros.map((basePrice, n) => stay(`s${n}`, 'A B', { basePrice }));
        const sent = { ...credit(0, 'A'), cents };
        for (const shares of [
          payoutShares(stays, cents, settles),
          guestShares(direct, sent, TODAY),
        ]) {
          const parts = shares.flatMap((share) => share.parts.map((part) => part.cents));
          expect([sum(parts), parts.every((part) => Number.isInteger(part) && part > 0)]).toEqual([
            cents,
            true,
          ]);
          expect(shares.filter(({ commissionCents }) => commissionCents < 0)).toEqual([]);
        }
      },
    ),
    seeded,
  );
});

test('the sure credits never overpay, and are all known again in any order and spelling', () => {
  const stays = [stay('aaaaaa', 'Jörg Müller'), stay('bbbbbb', 'Lena Voß', { basePrice: 1000 })];
  const credits = fc
    .tuple(
      fc.constantFrom(150, 300, 350, 500, 518, 18, 700),
      fc.constantFrom('Jörg Müller', 'Lena Voß', 'Oma'),
      fc.constantFrom('Miete für Ostern', 'AAAAAA', 'BBBBBB'),
      fc.constantFrom('2031-05-10', '2031-05-11'),
    )
    .map((values) => credit(...values));
  const respelled = ({ name, reference, ...rest }) => ({
    ...rest,
    name: name.toUpperCase().replace('Ö', 'OE'),
    reference: `SVWZ+${reference.replace('ü', 'ue')}`,
  });
  fc.assert(
    fc.property(fc.array(credits, { maxLength: 8 }), (statement) => {
      const sure = propose(statement, stays).filter(({ verdict }) => verdict === 'SURE');
      const after = recorded(
        stays,
        byDay(sure, (proposal) => proposal.credit),
      );
      for (const { booking } of after) {
        const { openCents, resortTaxOpenCents } = accountOf(booking, TODAY);
        expect(Math.min(openCents, resortTaxOpenCents)).toBeGreaterThanOrEqual(0);
      }
      const again = propose(statement.map(respelled).reverse(), after);
      expect(again.filter(({ verdict }) => verdict === 'RECORDED')).toHaveLength(sure.length);
    }),
    seeded,
  );
});

test.each([
  [{}, [], 'Anzahlung 150, Restzahlung 350, Gästebeitrag 18'],
  [{ status: 'PENDING' }, [], ''],
  [
    { status: 'CANCELLED', cancellationFee: 100 },
    [{ kind: 'DEPOSIT', amount: 150 }],
    'Erstattung 50',
  ],
  [{ source: 'AIRBNB', commissionPercent: 10 }, [], 'Auszahlung (Airbnb) 450, Gästebeitrag 18'],
])('a booking with %j and %j has open: %s', (fields, rows, expected) => {
  const items = openItemsOf(stay('a', 'A B', fields, rows).booking, TODAY);
  expect(items.map(({ label, cents }) => `${label} ${cents / 100}`).join(', ')).toBe(expected);
});
