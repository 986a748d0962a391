import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, dayNumber } from '#domain/days/day';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';

const backend = await useBackend({ now: '2031-01-10T08:00:00Z' });
const { admin, visitor } = backend;
const { addContact, book, update, pay } = bookingDesk(backend);
const contacts = await Promise.all([addContact(), addContact(), addContact()]);
const items = await admin.list('listServiceItems');

// A few crowded weeks around New Year, so that writes collide and span two occupancy records.
const dates = ({ day, length }) => [
  addDays('2031-12-10', day),
  addDays('2031-12-10', day + length),
];
const pick = (rows, { which }) =>
  rows[which % rows.length] ?? { id: 'none', createdAt: '2031-01-10' };

const ACTIONS = {
  create: (step) => book(...dates(step), { contactId: pick(contacts, step).id }),
  createPending: (step) =>
    book(...dates(step), { contactId: pick(contacts, step).id, status: 'PENDING' }),
  confirm: (step, rows) => update(pick(rows.bookings, step), { status: 'CONFIRMED' }),
  move: (step, rows) => {
    const [checkInDate, checkOutDate] = dates(step);
    return update(pick(rows.bookings, step), { checkInDate, checkOutDate });
  },
  cancel: (step, rows) =>
    admin.call('cancelBooking', { input: { id: pick(rows.bookings, step).id } }),
  remove: (step, rows) =>
    admin.call('deleteBooking', { input: { id: pick(rows.bookings, step).id } }),
  pay: (step, rows) =>
    pay(pick(rows.bookings, step), step.flag ? 'DEPOSIT' : 'OTHER', step.cents / 100),
  refund: (step, rows) => pay(pick(rows.bookings, step), 'REFUND', step.length),
  voidPayment: (step, rows) =>
    admin.call('voidPayment', { input: { id: pick(rows.payments, step).id } }),
  addService: (step, rows) =>
    admin.call('createBookingService', {
      input: {
        bookingId: pick(rows.bookings, step).id,
        serviceItemId: pick(items, step).id,
        quantity: step.length,
      },
    }),
  blackOut: (step) => {
    const [startDate, endDate] = dates({ ...step, length: step.length % 3 });
    return admin.call('createBlackoutDay', {
      input: {
        startDate,
        endDate,
        allowDepartureOnStart: step.flag,
        allowArrivalOnEnd: step.cents % 2 === 0,
      },
    });
  },
  liftBlackout: (step, rows) =>
    admin.call('deleteBlackoutDay', { input: { id: pick(rows.blackouts, step).id } }),
};

const anyStep = fc.record({
  action: fc.constantFrom('create', 'create', 'move', 'pay', ...Object.keys(ACTIONS)),
  day: fc.nat(45),
  length: fc.integer({ min: 1, max: 6 }),
  which: fc.nat(30),
  cents: fc.integer({ min: 1, max: 50_000 }),
  flag: fc.boolean(),
});

async function storedRows() {
  const [bookings, payments, services, blackouts] = await Promise.all(
    ['Booking', 'Payment', 'BookingService', 'BlackoutDay'].map(async (model) =>
      (await backend.table(model).all()).sort((a, b) => a.createdAt.localeCompare(b.createdAt)),
    ),
  );
  return { bookings, payments, services, blackouts };
}

// The oracle counts day parts by itself rather than with the product's spans.
const parts = (fromDay, fromPart, toDay, toPart) => {
  const [from, to] = [dayNumber(fromDay) * 3 + fromPart, dayNumber(toDay) * 3 + toPart];
  return Array.from({ length: to - from + 1 }, (_, n) => from + n);
};
const cents = (euros) => Math.round(euros * 100);
const total = (rows, amount) => rows.reduce((sum, row) => sum + amount(row), 0);

async function expectConsistent({ bookings, payments, services, blackouts }) {
  const booked = bookings
    .filter(({ status }) => status === 'CONFIRMED')
    .flatMap((booking) => parts(booking.checkInDate, 2, booking.checkOutDate, 0));
  expect(new Set(booked).size, 'no part is booked twice').toBe(booked.length);

  const closed = blackouts.flatMap((row) =>
    parts(
      row.startDate,
      row.allowDepartureOnStart ? 1 : 0,
      row.endDate,
      row.allowArrivalOnEnd ? 1 : 2,
    ),
  );
  const part = (name) => ['MORNING', 'MIDDAY', 'EVENING'].indexOf(name);
  const shown = (await visitor.call('getAvailability')).taken.flatMap((range) =>
    parts(range.fromDay, part(range.fromPart), range.toDay, part(range.toPart)),
  );
  expect(new Set(shown)).toEqual(new Set([...booked, ...closed]));

  const ids = bookings.map(({ id }) => id);
  expect([...payments, ...services].filter(({ bookingId }) => !ids.includes(bookingId))).toEqual(
    [],
  );
  for (const booking of bookings) {
    const own = (rows) =>
      rows.filter(({ bookingId, voidedAt }) => bookingId === booking.id && !voidedAt);
    const extras = total(own(services), (row) => cents(row.unitPrice) * row.quantity);
    const paid = total(
      own(payments),
      (row) => cents(row.amount) * (row.kind === 'REFUND' ? -1 : 1),
    );
    expect([booking.servicesTotal, booking.totalPrice, booking.paidAmount].map(cents)).toEqual([
      extras,
      cents(booking.basePrice) + extras,
      paid,
    ]);
  }
}

test('random, partly simultaneous writes never double-book, and every total equals its rows', async () => {
  const rounds = fc.sample(fc.array(anyStep, { minLength: 1, maxLength: 6 }), {
    seed: 2031,
    numRuns: 45,
    unbiased: true,
  });
  const succeeded = new Set();
  let rows = await storedRows();
  await backend.lagIndexes(true);

  for (const steps of rounds) {
    await Promise.all(
      steps.map((step) =>
        ACTIONS[step.action](step, rows).then(
          () => succeeded.add(step.action),
          (error) => expect(error.message).toMatch(/\[(CONFLICT|NOT_FOUND|INVALID|IN_USE)\]/),
        ),
      ),
    );
    rows = await storedRows();
    await expectConsistent(rows);
  }
  expect([...succeeded]).toEqual(
    expect.arrayContaining(['create', 'move', 'cancel', 'remove', 'blackOut', 'pay', 'addService']),
  );
});
