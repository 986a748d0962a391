import fc from 'fast-check';
import { accountOf } from '#domain/bookings/account';
import { splitTransfer } from '#domain/bookings/split-transfer';
import { plusDays, reckon, taxPartOf } from './books';
import { expectAgreement, expectInvoice } from './checks';

const cents = (min: number, max: number) => fc.integer({ min: min * 100, max: max * 100 });
const step = (name: string, weight: number, fields = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...fields }),
});
const stay = {
  start: fc.nat(100),
  nights: fc.integer({ min: 1, max: 14 }),
  price: cents(100, 1500),
};

export const anyLife = (steps: number) =>
  fc.record({
    ...stay,
    isPortal: fc.nat(2).map((n) => n === 0),
    notice: fc.nat(90),
    steps: fc.array(
      fc.oneof(
        step('wait', 4, { days: fc.integer({ min: 1, max: 30 }) }),
        step('transfer', 6, {
          amount: fc.oneof(fc.constantFrom('asked', 'open', 'all'), cents(1, 600)),
        }),
        step('payout', 2, { amount: fc.oneof(fc.constant('open'), cents(1, 600)) }),
        step('move', 3, stay),
        step('extend', 2, { price: cents(50, 200) }),
        step('order', 2, { price: cents(2, 60) }),
        step('unorder', 1),
        step('cancel', 1, { percent: fc.nat(100) }),
        step('stayAway', 1),
        step('refund', 2),
        step('void', 1),
        step('invoice', 2),
      ),
      { minLength: steps, maxLength: steps },
    ),
  });

const LAST_DAY = '2031-12-31';
const arrivalOn = (start: number) => plusDays('2031-05-01', start);
const isOff = (books) => books.fee !== undefined;

async function record(books, office, parts, entry) {
  const id = await office.pay(parts.map(({ kind, cents }) => ({ kind, amount: cents / 100 })));
  books.entries.push({ ...entry, id, isDeposit: parts.some(({ kind }) => kind === 'DEPOSIT') });
}

async function reprice(books, office, changes) {
  if (isOff(books)) return;
  Object.assign(books, changes);
  await office.move(books.checkIn, reckon(books).checkOut, books.price / 100);
}

/** Each does the same to the product and to the books. One that makes no sense now does nothing. */
const STEPS = {
  async wait(books, office, { days }) {
    books.today = [plusDays(books.today, days), LAST_DAY].sort()[0];
    await office.goTo(books.today);
  },
  async transfer(books, office, { amount }) {
    const { asked, open, taxOpen } = reckon(books);
    const paid = { asked, open, all: open + taxOpen }[amount] ?? amount;
    if (paid <= 0) return;
    const parts = splitTransfer(accountOf(await office.booking(), books.today), paid, books.today);
    const tax = taxPartOf(books, paid);
    await record(books, office, parts, { stay: paid - tax, tax });
  },
  async payout(books, office, { amount }) {
    const payout = amount === 'open' ? reckon(books).payoutOpen : amount;
    if (!books.isPortal || payout <= 0) return;
    await record(books, office, [{ kind: 'PAYOUT', cents: payout }], { payout });
  },
  move: (books, office, { start, nights, price }) =>
    reprice(books, office, { checkIn: arrivalOn(start), nights, price }),
  extend: (books, office, { price }) =>
    reprice(books, office, { nights: books.nights + 1, price: books.price + price }),
  async order(books, office, { price }) {
    if (!isOff(books)) books.orders.push({ cents: price, id: await office.order(price / 100) });
  },
  async unorder(books, office) {
    if (!isOff(books) && books.orders.length > 0) await office.unorder(books.orders.pop().id);
  },
  async cancel(books, office, { percent }) {
    if (isOff(books)) return;
    const chargesAll = books.isPortal || books.today >= plusDays(books.checkIn, -13);
    const fee = chargesAll ? Math.round((books.price * percent) / 100) : 0;
    Object.assign(books, { fee, feeDay: books.today });
    await office.cancel(fee / 100);
  },
  async stayAway(books, office) {
    if (isOff(books) || books.today < books.checkIn) return;
    Object.assign(books, { fee: books.price, feeDay: books.checkIn });
    await office.stayAway();
  },
  async refund(books, office) {
    const { open, payoutOpen, taxOpen } = reckon(books);
    const credits = [
      [books.isPortal ? 'EXTRAS_REFUND' : 'REFUND', 'stay', open],
      ['REFUND', 'payout', payoutOpen],
      ['RESORT_TAX_REFUND', 'tax', taxOpen],
    ];
    const [kind, name, cents] = credits.find((credit) => credit[2] < 0) ?? [];
    if (kind)
      await record(books, office, [{ kind, cents: -cents }], { [name]: cents, isRefund: true });
  },
  async void(books, office) {
    if (books.entries.length > 0) await office.void(books.entries.pop().id);
  },
  async invoice(books, office) {
    if (books.fee !== 0) expectInvoice(books, await office.invoice());
  },
};

/** Plays a life in that office, and after each step compares all that it shows with the books. */
export async function play({ start, notice, steps, ...life }, office) {
  const checkIn = arrivalOn(start);
  const today = plusDays(checkIn, -notice);
  const books = { ...life, checkIn, today, confirmedOn: today, orders: [], entries: [] };
  await office.goTo(today);
  await office.book(
    checkIn,
    reckon(books).checkOut,
    life.price / 100,
    life.isPortal ? 'BOOKING_COM' : 'PHONE',
  );
  expectAgreement(books, await office.shown());
  for (const { name, ...values } of steps) {
    await STEPS[name](books, office, values);
    books.settledDeposit = reckon(books).settledDeposit;
    expectAgreement(books, await office.shown());
  }
}
