import { expect } from 'vitest';
import { accountOf } from '#domain/bookings/account';
import { instalmentCards } from '#domain/bookings/instalment-cards';
import { bookingsCsv } from '#domain/exports/bookings-csv';
import { paymentNote, sumRows } from '#domain/invoices/invoice-wording';
import { paymentRows } from '#domain/offers/guest-wording';
import { girocodePayload } from '#domain/payments/girocode';
import { receiptsOutlook } from '#domain/reports/small-business';
import { reckon } from './books';

const sum = (amounts: number[]) => amounts.reduce((a, b) => a + b, 0);
const positive = (cents: number) => Math.max(0, cents);
const centsIn = (text = '') =>
  Math.round(Number(text.replace(/[^\d,-]/g, '').replace(',', '.')) * 100);
const amountsOf = (ledger) =>
  ledger.filter((row) => !row.voidedAt).map(({ amount }) => Math.round(amount * 100));
const sorted = (amounts: number[]) => amounts.map(Math.abs).sort((a, b) => a - b);

function columnTotal(csv: string, heading: string) {
  const [head, ...lines] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(';'));
  expect(head).toContain(heading);
  return sum(lines.map((cells) => centsIn(cells[head.indexOf(heading)])));
}

function expectCards(books, { booking, ledger }) {
  const { open, payoutOpen, depositOpen, commission, payouts, taxOpen } = reckon(books);
  const account = accountOf(booking, books.today);
  expect([account.openCents, account.resortTaxOpenCents]).toEqual([open + payoutOpen, taxOpen]);
  if (books.isPortal) {
    const expected = { commissionCents: commission, receivedCents: payouts, openCents: payoutOpen };
    return expect(account.portal).toMatchObject(expected);
  }
  if (books.fee !== undefined) return;
  const { deposit, balance } = instalmentCards(account, ledger);
  expect([deposit.openCents, balance.openCents]).toEqual([
    depositOpen,
    positive(open) - depositOpen,
  ]);
  const cameIn = ledger.filter(({ kind, voidedAt }) => !voidedAt && !/REFUND|TAX/.test(kind));
  expect(new Set([...deposit.rows, ...balance.rows])).toEqual(new Set(cameIn));
  for (const { headlineCents = 0, openCents, rows } of [deposit, balance]) {
    expect(headlineCents).toBe(openCents || sum(amountsOf(rows)));
  }
}

const guestsRows = (books, ledger) =>
  books.isPortal ? ledger.filter(({ kind }) => kind !== 'PAYOUT' && kind !== 'REFUND') : ledger;

function expectGuestPage(books, { account, ledger, reminder }) {
  const { paid, open, taxOpen, asked } = reckon(books);
  expect(account).toMatchObject({ paidCents: paid, openCents: open, resortTaxOpenCents: taxOpen });
  const rows = paymentRows(account, books.today);
  const isReceipt = ({ detail }) => /zahlt/.test(detail);
  expect(sorted(rows.filter(isReceipt).map(({ cents }) => cents))).toEqual(
    sorted(amountsOf(guestsRows(books, ledger))),
  );
  expect(sum(rows.filter((row) => !isReceipt(row)).map(({ cents }) => cents))).toBe(
    positive(open) + positive(taxOpen),
  );

  const code = account.transfer && girocodePayload(account.transfer).split('\n')[7];
  expect(code ?? 'EUR0.00').toBe(`EUR${(asked / 100).toFixed(2)}`);
  expect([reminder.betrag, reminder.bezahlt, reminder.offen].map(centsIn)).toEqual([
    asked,
    paid,
    positive(open),
  ]);
}

function expectToday(books, { tasks }) {
  const { overdue, taxOpen, refund, payoutOpen, checkOut } = reckon(books);
  const shown = (...kinds) =>
    sum(tasks.filter(({ kind }) => kinds.includes(kind)).map(({ cents }) => cents));
  expect([
    shown('DUE'),
    shown('RESORT_TAX'),
    shown('REFUND'),
    shown('PAYOUT', 'COMMISSION'),
  ]).toEqual([
    overdue,
    books.today >= books.checkIn ? positive(taxOpen) : 0,
    refund,
    books.today > checkOut ? positive(payoutOpen) : 0,
  ]);
}

function expectExports(books, { booking, ledger, paymentsCsv }) {
  const { paid, payouts, taxPaid, commission, open, payoutOpen } = reckon(books);
  const withheld = payouts > 0 ? commission : 0;
  const totals = ['Einnahme', 'Gästebeitrag', 'Provision'].map((name) =>
    columnTotal(paymentsCsv, name),
  );
  expect(totals).toEqual([paid + payouts, taxPaid, withheld]);
  expect(receiptsOutlook(ledger, [booking], books.today).receivedCents).toBe(
    paid + payouts + withheld,
  );
  const csv = bookingsCsv([booking], [], books.today);
  expect(
    ['Bezahlt (€)', 'Offen (€)', 'Stornogebühr (€)'].map((name) => columnTotal(csv, name)),
  ).toEqual([paid + payouts, open + payoutOpen, books.fee ?? 0]);
}

export function expectInvoice(books, content) {
  const { owed, tax, open, taxOpen, taxAsked } = reckon(books);
  expect(content).toMatchObject({ totalCents: owed, resortTaxCents: tax });
  expect(content.transfer?.cents ?? 0).toBe(positive(open) + taxAsked);
  const rows = sumRows(content);
  const shown = (label: string) => rows.find((row) => row.label === label)?.cents ?? 0;
  expect(shown('Offener Betrag')).toBe(positive(open) + positive(taxOpen));
  expect(shown('Ihr Guthaben')).toBe(positive(-open) + positive(-taxOpen));
  const deducted = rows.filter(({ label }) => /erhalten|zahlt/.test(label));
  expect(owed + tax + sum(deducted.map(({ cents }) => cents))).toBe(open + taxOpen);
  const [, named] =
    /([\d.,]+)\s€ Gästebeitrag/.exec(paymentNote(content)) ??
    /Gästebeitrag von ([\d.,]+)/.exec(paymentNote(content)) ??
    [];
  expect(centsIn(named)).toBe(positive(taxOpen));
}

export function expectAgreement(books, shown) {
  for (const check of [expectCards, expectGuestPage, expectToday, expectExports])
    check(books, shown);
  expectInvoice(books, shown.invoice);
  expect(sorted(shown.invoice.payments.map(({ cents }) => cents))).toEqual(
    sorted(amountsOf(guestsRows(books, shown.ledger))),
  );
}
