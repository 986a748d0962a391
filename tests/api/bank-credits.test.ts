import { expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor } = backend;
const desk = bookingDesk(backend);

const share = ({ id }, amount, kind = 'OTHER', more = {}) => ({
  bookingId: id,
  parts: [{ kind, amount }],
  ...more,
});
const record = (booking, amount, input, caller = editor) =>
  caller.call('recordBankCredit', {
    input: {
      ...{ paidOn: '2031-05-08', payer: 'Jördis Wübbena', reference: 'Anzahlung für Ostern' },
      ...{ amount, shares: [share(booking, amount)], ...input },
    },
  });
const paid = async (booking) => (await desk.reload(booking)).paidAmount;

test('a credit is recorded once, in whichever format and for whichever booking it comes again', async () => {
  const [booking, other] = [
    await desk.book('2031-07-01', '2031-07-08'),
    await desk.book('2031-07-10', '2031-07-17'),
  ];
  const results = await Promise.all([record(booking, 50), record(booking, 50, {}, admin)]);
  expect(results.map(({ isNew }) => isNew).sort()).toEqual([false, true]);
  const respelled = { payer: 'JOERDIS WUEBB', reference: 'ANZAHLUNG FUER OST ERN EREF: 17' };
  expect(await record(other, 50, respelled)).toEqual({ id: results[0].id, isNew: false });
  expect([await paid(booking), await paid(other)]).toEqual([50, 0]);

  for (let twice = 0; twice < 2; twice++) {
    await record(booking, 50, { ordinal: 1 });
    await record(other, 50, { payer: 'Piet Harmsen' });
  }
  expect([await paid(booking), await paid(other)]).toEqual([100, 50]);
});

test('a payment that was typed in or voided is recorded only by someone who has seen it', async () => {
  const booking = await desk.book('2031-08-01', '2031-08-08');
  const typed = await desk.pay(booking, 'DEPOSIT', 60);
  await expect(record(booking, 60)).rejects.toThrow('Schon von Hand erfasst: Anzahlung über 60,00');
  const stale = {
    despite: [typed.id],
    shares: [share(booking, 60, 'OTHER', { knownPayments: 0 })],
  };
  await expect(record(booking, 60, stale)).rejects.toThrow('[STALE]');
  const { id } = await record(booking, 60, { despite: [typed.id] });

  for (const row of [typed.id, id]) await admin.call('voidPayment', { input: { id: row } });
  await expect(record(booking, 60)).rejects.toThrow('annulliert');
  for (const isNew of [true, false])
    expect(await record(booking, 60, { despite: [id] })).toMatchObject({ isNew });
  expect(await paid(booking)).toBe(60);
});

test("a portal's payout settles all of its stays or none, and its fee joins their commission", async () => {
  const fromPortal = { source: 'BOOKING_COM', agreedPrice: 400 };
  const stays = [
    await desk.book('2031-04-01', '2031-04-05', fromPortal),
    await desk.book('2031-04-10', '2031-04-14', fromPortal),
  ];
  const shares = stays.map((stay) => share(stay, 335, 'PAYOUT', { commission: 65 }));
  const direct = await desk.book('2031-04-20', '2031-04-24');
  const mixed = [shares[0], share(direct, 335, 'PAYOUT')];
  await expect(record(direct, 670, { shares: mixed })).rejects.toThrow('aus einem Portal');
  await expect(record(direct, 671, { shares })).rejects.toThrow('nicht den Betrag');
  expect(await paid(stays[0])).toBe(0);

  await record(direct, 670, { shares });
  for (const stay of stays)
    expect(await desk.reload(stay)).toMatchObject({ commission: 65, paymentStatus: 'PAID' });
});
