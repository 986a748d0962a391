import { afterAll, expect, test } from 'vitest';
import { accountOf } from '#domain/bookings/account';
import { totalsOf } from '#domain/bookings/totals';
import { toCents } from '#domain/money/cents';
import { startBackend } from '../../scripts/harness/start-backend';
import { todayOf } from '../support/today';
import { release } from './release';

const { now, unpack } = release('v1');
const backend = await startBackend({ now, standardData: false, fill: unpack });
afterAll(backend.stop);
const { admin } = backend;
const today = now.slice(0, 10);
const bookings = await admin.list('listBookings');

test('the bookings of the first release show the totals that they showed, also once stored again', async () => {
  const [payments, services] = await Promise.all([
    admin.list('listPayments'),
    admin.list('listBookingServices'),
  ]);
  expect(bookings).toHaveLength(11);
  for (const booking of bookings) {
    const { totalPrice, paidAmount, paymentStatus, resortTaxAmount, cancellationFee } = booking;
    const owed = toCents(cancellationFee ?? totalPrice);
    expect(accountOf(booking, today)).toMatchObject({
      totalCents: toCents(totalPrice),
      owedCents: owed,
      paidCents: toCents(paidAmount),
      openCents: owed - toCents(paidAmount),
    });
    const own = ({ bookingId }) => bookingId === booking.id;
    const totals = totalsOf(booking, services.filter(own), payments.filter(own), today);
    expect(totals).toMatchObject({ totalPrice, paidAmount, paymentStatus, resortTaxAmount });
  }
});

test('their refunds and uncollected resort tax reach "Heute", however old', async () => {
  async function unsettled(day) {
    await backend.setClock(`${day}T09:00:00Z`);
    const tasks = (await todayOf(admin)).money.map(({ task }) => task);
    return tasks
      .filter(({ kind }) => kind !== 'DUE')
      .map(({ kind, cents }) => `${kind} ${cents}`)
      .sort();
  }
  expect(await unsettled(today)).toEqual(['REFUND 4000']);
  expect(await unsettled('2027-02-15')).toEqual([
    'REFUND 4000',
    'RESORT_TAX 2160',
    'RESORT_TAX 2520',
  ]);
});

test("their portal's booking is settled by naming its commission", async () => {
  const { id, commission } = bookings.find(({ source }) => source === 'BOOKING_COM');
  const update = (input) => admin.call('updateBooking', { input: { id, ...input } });
  expect([commission, (await update({ notes: 'Kommt spät' })).commission]).toEqual([null, null]);
  expect(await update({ commission: 135 })).toMatchObject({
    totalPrice: 900,
    paidAmount: 765,
    paymentStatus: 'PAID',
    nextDueOn: null,
  });
});
