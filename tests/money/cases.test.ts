import { describe, expect, test } from 'vitest';
import { accountOf } from '#domain/bookings/account';
import { instalmentCards } from '#domain/bookings/instalment-cards';
import { resortTaxChange } from '#domain/bookings/resort-tax-change';
import { proposeParts } from '#domain/bookings/split-transfer';
import { bookingsCsv } from '#domain/exports/bookings-csv';
import { paymentNote, sumRows } from '#domain/invoices/invoice-wording';
import { instalmentLines } from '#domain/offers/guest-wording';
import { resortTaxCsv } from '#domain/reports/resort-tax-csv';
import { resortTaxList } from '#domain/reports/resort-tax-list';
import { revenueBySource } from '#domain/reports/revenue-by-source';
import { receiptsOutlook } from '#domain/reports/small-business';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { resortTaxText } from '#domain/texts/wording';
import { derived, domainOffice } from './domain-office';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

function booked(today: string, ...stay) {
  const office = domainOffice();
  office.goTo(today);
  office.book(...stay);
  const pay = (kind, amount) => office.pay([{ kind, amount }]);
  const account = (day = today) => accountOf(office.booking(), day);
  function cards() {
    const { deposit, balance } = instalmentCards(account(), office.shown().ledger);
    return [deposit, balance].map(({ headlineCents, openCents, rows }) => [
      headlineCents,
      openCents,
      ...rows.map(({ amount }) => amount),
    ]);
  }
  const lines = () => instalmentLines(office.shown().account, today).map(plain);
  return { ...office, pay, account, cards, lines };
}

test('without a deposit the guest reads of one amount, and of no rest', () => {
  const stored = booked('2027-01-10', '2027-07-10', '2027-07-17', 700).booking();
  const booking = { ...stored, terms: { ...stored.terms, depositPercent: 0 } };
  const { account, invoice } = derived({ booking, payments: [], services: [] }, '2027-01-10');
  expect(instalmentLines(account, '2027-01-10').map(plain)).toEqual([
    'Rechnungsbetrag: 700,00 €, fällig bis 10.06.2027',
    'Gästebeitrag: 49,00 €, bei Anreise',
  ]);
  expect(paymentNote(invoice)).not.toContain('Anzahlung');
});

describe('a stay of 978,50 €', () => {
  function july(today = '2027-01-10') {
    const stay = booked(today, '2027-07-10', '2027-07-17', 913.5);
    stay.order(65);
    return stay;
  }
  function paidAsProposed() {
    const stay = july();
    expect(stay.cards()).toEqual([
      [27405, 27405],
      [70445, 70445],
    ]);
    stay.pay('DEPOSIT', 274.05);
    stay.pay('FINAL', 704.45);
    return stay;
  }

  test('moved to a cheaper week shows both payments as they came in, and the credit', () => {
    const stay = paidAsProposed();
    stay.move('2027-09-04', '2027-09-11', 790.65);
    expect(stay.cards()).toEqual([
      [27405, 0, 274.05],
      [70445, 0, 704.45],
    ]);
    expect(stay.account()).toMatchObject({ depositCents: 27405, openCents: -12285 });
    expect(stay.lines()).toEqual([
      'Anzahlung: 274,05 €, bezahlt am 10.01.2027',
      'Restzahlung: 704,45 €, bezahlt am 10.01.2027',
      'Gästebeitrag: 49,00 €, bei Anreise',
    ]);
  });

  test('moved to a dearer one asks for 261,00 €, and its deposit stays what was asked', () => {
    const stay = paidAsProposed();
    stay.move('2027-08-07', '2027-08-14', 1174.5);
    expect(stay.cards()).toEqual([
      [27405, 0, 274.05],
      [26100, 26100, 704.45],
    ]);
    expect(stay.lines()).toContain('Restzahlung, noch offen: 261,00 €, fällig bis 08.07.2027');
    stay.pay('FINAL', 261);
    expect(stay.account()).toMatchObject({ depositCents: 27405, openCents: 0, due: undefined });
  });

  test('does not ask for a deposit again that a payment without a name had covered', () => {
    const stay = july();
    stay.pay('OTHER', 274.05);
    stay.move('2027-08-07', '2027-08-14', 1174.5);
    expect(stay.account().due).toMatchObject({ kinds: ['BALANCE'], cents: 96545 });
  });

  test('booked late and paid in one transfer shows that one transfer, also after a move', () => {
    const stay = july('2027-07-01');
    const parts = proposeParts(stay.account(), { kind: 'FINAL', cents: 97850 }, '2027-07-01');
    expect(parts).toEqual([{ kind: 'FINAL', cents: 97850 }]);
    stay.pay('FINAL', 978.5);
    expect(stay.cards()).toEqual([
      [undefined, 0],
      [97850, 0, 978.5],
    ]);
    stay.move('2027-09-04', '2027-09-11', 790.65);
    expect(stay.cards()).toEqual([
      [undefined, 0],
      [97850, 0, 978.5],
    ]);
  });

  test.each([
    ['2027-01-20', 27405],
    ['2027-06-02', 27405],
    ['2027-06-03', 97850],
    ['2027-06-10', 97850],
    ['2027-07-11', 97850 + 4900],
  ])('unpaid on %s has a GiroCode for %d cents', (day, cents) => {
    const stay = july();
    stay.goTo(day);
    expect(stay.shown().account.transfer.amountCents).toBe(cents);
  });

  test.each([
    ['OTHER', 100, 'OTHER 100'],
    ['OTHER', 274.05, 'DEPOSIT 274.05'],
    ['OTHER', 400, 'DEPOSIT 274.05, RESORT_TAX 49, OTHER 76.95'],
    ['OTHER', 978.5, 'DEPOSIT 274.05, FINAL 704.45'],
    ['OTHER', 1030, 'DEPOSIT 274.05, RESORT_TAX 49, FINAL 706.95'],
    ['DEPOSIT', 300, 'DEPOSIT 300'],
    ['DEPOSIT', 1027.5, 'DEPOSIT 274.05, RESORT_TAX 49, FINAL 704.45'],
    ['FINAL', 970, 'DEPOSIT 274.05, FINAL 695.95'],
    ['RESORT_TAX', 49, 'RESORT_TAX 49'],
  ])('takes an early %s of %d € as %s', (kind, euros, expected) => {
    const parts = proposeParts(
      july().account(),
      { kind, cents: Math.round(euros * 100) },
      '2027-01-12',
    );
    expect(parts.map((part) => `${part.kind} ${part.cents / 100}`).join(', ')).toBe(expected);
  });
});

describe('an invoice of 495 € and 18 € resort tax', () => {
  const november = () => booked('2027-11-01', '2027-11-10', '2027-11-15', 495);

  test.each(['OTHER', 'FINAL', 'RESORT_TAX'])('splits 513 € entered as %s', (kind) => {
    expect(proposeParts(november().account(), { kind, cents: 51300 }, '2027-11-16')).toEqual([
      { kind: 'FINAL', cents: 49500 },
      { kind: 'RESORT_TAX', cents: 1800 },
    ]);
  });

  test("names the booking's resort tax beside a credit, not what the credit leaves of it", () => {
    const stay = november();
    stay.pay('FINAL', 505);
    expect(plain(paymentNote(stay.invoice()))).toBe(
      'Ihr Guthaben von 10,00 € erstatten wir Ihnen. Den Gästebeitrag von 18,00 € zahlen Sie bei der Anreise.',
    );
    expect(sumRows(stay.invoice()).slice(-2)).toMatchObject([
      { label: 'Ihr Guthaben', cents: 1000 },
      { label: 'Offener Betrag', cents: 1800 },
    ]);
  });

  test("has a no-show's fee in the CSV", () => {
    const stay = november();
    stay.stayAway();
    const [head, cells] = bookingsCsv([stay.booking()], [], '2027-11-16')
      .split('\r\n')
      .map((line) => line.split(';'));
    expect([head[16], cells[16]]).toEqual(['Stornogebühr (€)', '495,00']);
  });
});

describe('a Booking.com stay of 900 €', () => {
  const october = () => booked('2027-03-01', '2027-10-02', '2027-10-08', 900, 'BOOKING_COM');

  test.each(['PAYOUT', 'FINAL', 'OTHER'])(
    'is settled by 765 € recorded as %s, and its extras are not',
    (kind) => {
      const stay = october();
      stay.pay(kind, 765);
      expect(stay.booking()).toMatchObject({
        commission: 135,
        paymentStatus: 'PAID',
        nextDueOn: undefined,
      });
      stay.order(25);
      expect(stay.shown().account).toMatchObject({
        paidThrough: 'Booking.com',
        openCents: 2500,
        transfer: { amountCents: 6700 },
      });
      expect(plain(paymentNote(stay.invoice()))).toBe(
        'Die Unterkunft wurde über Booking.com bezahlt. Bitte überweisen Sie 67,00 € bis zum 02.10.2027. Darin sind 42,00 € Gästebeitrag enthalten.',
      );
    },
  );

  test('takes a small payment without a name as the guest’s, not as the payout', () => {
    const stay = october();
    stay.order(25);
    stay.pay('OTHER', 25);
    expect(stay.account()).toMatchObject({ guestOpenCents: 0, portal: { openCents: 76500 } });
  });

  test('is 900 € of revenue and receipts, in the year that is asked for', () => {
    const stay = october();
    const outlook = (today, year) =>
      receiptsOutlook(stay.shown().ledger, [stay.booking()], today, year);
    expect(outlook('2026-12-01', 2026).expectedCents).toBe(0);
    expect(outlook('2026-12-01', 2027)).toMatchObject({ receivedCents: 0, dueCents: 90000 });
    stay.pay('PAYOUT', 765);
    expect(outlook('2028-02-01', 2027)).toMatchObject({
      receivedCents: 90000,
      commissionCents: 13500,
      dueCents: 0,
    });
    expect(outlook('2028-02-01', 2028)).toMatchObject({ receivedCents: 0, lastYearCents: 90000 });
    const direct = booked('2027-03-01', '2027-12-28', '2028-01-03', 600).booking();
    expect(revenueBySource([stay.booking(), direct], 2027)).toEqual([
      { source: 'PHONE', revenueCents: 40000, commissionCents: 0, netCents: 40000 },
      { source: 'BOOKING_COM', revenueCents: 90000, commissionCents: 13500, netCents: 76500 },
    ]);
  });
});

describe('a new rate of resort tax from 1 November', () => {
  const rule = {
    ...DEFAULT_SETTINGS.resortTax,
    changes: [{ from: '2027-11-01', highRate: 4, lowRate: 2 }],
  };
  const booking = {
    ...booked('2027-03-01', '2027-10-30', '2027-11-04', 500).booking(),
    invoiceIds: [],
  };

  test.each([
    ['an open booking', {}, undefined],
    ['a paid one', { resortTaxPaidAmount: 24.8 }, 'PAID'],
    ['an invoiced one', { invoiceIds: ['a'] }, 'INVOICED'],
    ['one whose invoice was reversed', { invoiceIds: ['a', 'b'] }, undefined],
  ])('touches the nights from then on of %s', (_, fields, obstacle) => {
    expect(resortTaxChange({ ...booking, ...fields }, rule)).toEqual({
      fromCents: 2480,
      toCents: 2600,
      obstacle,
    });
  });

  test.each([
    [
      '2027-10-31',
      '3,50 €, sonst 1,80 € pro Nacht und Person ab 14 Jahren (ab 01.11.2027 in der Hauptsaison 4 €, sonst 2 €)',
    ],
    ['2027-11-01', '4 €, sonst 2 € pro Nacht und Person ab 14 Jahren'],
  ])('reads on %s as "%s"', (today, text) => {
    expect(plain(resortTaxText(rule, today))).toBe(`vom 15. März bis 31. Oktober ${text}`);
  });

  test("is in the town's list with the address, the split by rate, the total and the day it was passed on", () => {
    const address = { street: 'Musterweg 1', postalCode: '12345', city: 'Musterstadt' };
    const taxed = {
      ...booking,
      guest: 'Erika Mustermann',
      address,
      terms: { resortTax: rule },
      guestCardNumber: 'GK-7',
    };
    const csv = resortTaxCsv(resortTaxList([taxed], '2027-10-01', '2027-12-31'), '2028-01-10');
    expect(csv.trim().split('\r\n')).toEqual([
      'Gast;Anreise;Abreise;Nächte im Zeitraum;Personen;Beitragspflichtig;Gästebeitrag;Straße;Postleitzahl;Ort;Land;Abgeführt am;Übernachtungen zu 3,50 €;Betrag zu 3,50 €;Übernachtungen zu 2,00 €;Betrag zu 2,00 €;Gästekarte',
      'Erika Mustermann;30.10.2027;04.11.2027;5;2;2;26,00;Musterweg 1;12345;Musterstadt;;;4;14,00;6;12,00;GK-7',
      'Summe;;;5;;;26,00;;;;;10.01.2028;4;14,00;6;12,00;',
    ]);
  });
});
