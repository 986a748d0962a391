import { beforeEach, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { ADDRESS, pdfPages, setUpInvoicing } from '../support/invoices';
import { offerDesk } from '../support/offers';
import { todayOf } from '../support/today';
import { apiOffice } from './api-office';
import { REMINDER_DAYS } from './books';
import { play } from './lives';

const NOW = '2031-03-03T09:00:00Z';
const backend = await useBackend({ now: NOW });
const { admin, editor } = backend;
const desk = offerDesk(backend);
const { book, pay, reload, update, saveSetting } = desk;
await setUpInvoicing(backend, 'SMALL_BUSINESS');
await saveSetting('guestMails', { balanceReminder: { enabled: true, days: REMINDER_DAYS } });

beforeEach(async () => {
  await desk.startOver(NOW);
  const payments = backend.table('Payment');
  await Promise.all((await payments.all()).map(({ id }) => payments.remove({ id })));
});

const step = (name, values) => ({ name, ...values });

test.each([
  [
    'a direct booking',
    { isPortal: false, start: 70, notice: 90, nights: 7, price: 91350 },
    [
      step('transfer', { amount: 'asked' }),
      step('order', { price: 6500 }),
      step('move', { start: 80, nights: 7, price: 117450 }),
      step('invoice'),
      step('transfer', { amount: 'all' }),
      step('void'),
      step('transfer', { amount: 'all' }),
      step('cancel', { percent: 0 }),
      step('refund'),
    ],
  ],
  [
    "a portal's booking",
    { isPortal: true, start: 10, notice: 5, nights: 6, price: 90000 },
    [
      step('order', { price: 2500 }),
      step('invoice'),
      step('extend', { price: 15000 }),
      step('wait', { days: 20 }),
      step('payout', { amount: 'open' }),
      step('transfer', { amount: 'asked' }),
      step('invoice'),
    ],
  ],
])('through the life of %s, the backend agrees with the books', (_, life, steps) =>
  play({ ...life, steps }, apiOffice(backend)),
);

test('a transfer is recorded whole or not at all, and once', async () => {
  const booking = await book('2031-11-10', '2031-11-15');
  const refund = [{ kind: 'RESORT_TAX_REFUND', amount: 18 }];
  await expect(pay(booking, 'FINAL', 495, { furtherParts: refund })).rejects.toThrow('höchstens');
  await expect(pay(booking, 'PAYOUT', 495)).rejects.toThrow('nur bei Buchungen aus einem Portal');
  const input = {
    furtherParts: [{ kind: 'RESORT_TAX', amount: 18 }],
    requestId: 'r',
    knownPayments: 0,
  };
  await pay(booking, 'FINAL', 495, input);
  await pay(booking, 'FINAL', 495, input);
  expect(await reload(booking)).toMatchObject({
    paidAmount: 495,
    resortTaxPaidAmount: 18,
    paymentStatus: 'PAID',
    settleFrom: null,
  });
});

test('of two hosts who record the same payment at once, one is told', async () => {
  const booking = await book('2031-11-10', '2031-11-15');
  const attempts = await Promise.allSettled(
    [1, 2].map(() => pay(booking, 'DEPOSIT', 148.5, { knownPayments: 0 })),
  );
  expect(attempts.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/Inzwischen wurde erfasst: Anzahlung über 148,50/),
  ]);
  expect((await reload(booking)).paidAmount).toBe(148.5);
});

test("a commission is the portal's rate or the sum that was named, and follows the price", async () => {
  await saveSetting('commissions', { AIRBNB: 3 });
  const booking = await book('2031-10-02', '2031-10-08', { source: 'AIRBNB', agreedPrice: 900 });
  const commissionAfter = async (input) => (await update(booking, input, editor)).commission;
  expect(booking.commission).toBe(27);
  expect(await commissionAfter({ commission: 100 })).toBe(100);
  expect(await commissionAfter({ agreedPrice: 450 })).toBe(50);
  await expect(commissionAfter({ commission: 451 })).rejects.toThrow('nicht höher');
  expect(await commissionAfter({ source: 'PHONE' })).toBeNull();
  expect(await commissionAfter({ source: 'BOOKING_COM', agreedPrice: 900 })).toBe(135);

  await pay(booking, 'PAYOUT', 760, { commission: 140 });
  expect(await reload(booking)).toMatchObject({ commission: 140, paymentStatus: 'PAID' });
  const { url } = await admin.call('issueInvoice', {
    input: { bookingId: booking.id, recipient: ADDRESS },
  });
  const [text] = await pdfPages(await (await fetch(url)).arrayBuffer());
  expect(text).toContain('Bezahlt über Booking.com -900,00 € Offener Betrag 42,00 €');
  expect(text).not.toContain('760');
});

test('a reminder asks for the deposit and the balance where both are open, as the GiroCode does', async () => {
  const contact = await desk.addContact();
  const booking = await book('2031-07-10', '2031-07-17', {
    contactId: contact.id,
    agreedPrice: 978.5,
  });
  await backend.setClock('2031-06-03T09:00:00Z');
  await backend.runSchedule('offers');
  expect((await desk.mailsTo(contact)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/noch 978,50\s€ offen, fällig am 10.06.2031/),
  ]);
  expect((await desk.view(await desk.link(booking))).account.transfer.amountCents).toBe(97850);
});

test('resort tax and refunds stay unsettled for months, until they are recorded or dismissed', async () => {
  const unsettled = async () =>
    (await todayOf(editor)).money
      .filter(({ task }) => task.kind !== 'DUE')
      .map(({ booking }) => booking.id)
      .sort();
  const dismiss = ({ id }, kind, undo) =>
    editor.call('dismissLooseEnd', { input: { bookingId: id, kind, undo } });
  const stayed = await book('2031-03-05', '2031-03-10');
  const cancelled = await book('2031-11-10', '2031-11-15');
  await pay(cancelled, 'DEPOSIT', 148.5);
  expect(await unsettled()).toEqual([]);
  await admin.call('cancelBooking', { input: { id: cancelled.id } });
  await update(stayed, { status: 'COMPLETED' });
  await backend.setClock('2032-06-01T09:00:00Z');
  expect(await unsettled()).toEqual([stayed.id, cancelled.id].sort());

  await pay(cancelled, 'REFUND', 148.5);
  await dismiss(stayed, 'RESORT_TAX');
  expect(await unsettled()).toEqual([]);
  await dismiss(stayed, 'RESORT_TAX', true);
  expect(await unsettled()).toEqual([stayed.id]);
  await dismiss(stayed, 'RESORT_TAX');
  await update(stayed, { checkOutDate: '2031-03-11' });
  expect(await unsettled()).toEqual([stayed.id]);
});

test('a new rate of resort tax reaches a booking when it is applied, unless that is paid or invoiced', async () => {
  const [open, paid, invoiced] = await Promise.all([
    book('2031-10-30', '2031-11-04'),
    book('2031-11-10', '2031-11-15'),
    book('2031-11-20', '2031-11-25'),
  ]);
  await pay(paid, 'RESORT_TAX', 18);
  await admin.call('issueInvoice', { input: { bookingId: invoiced.id, recipient: ADDRESS } });
  await saveSetting('resortTax', { changes: [{ from: '1.11.31', highRate: 4, lowRate: 2 }] });
  const apply = ({ id }) => editor.call('applyResortTax', { bookingId: id });

  expect((await reload(open)).resortTaxAmount).toBe(24.8);
  expect((await apply(open)).resortTaxAmount).toBe(26);
  await expect(apply(paid)).rejects.toThrow('schon bezahlt');
  await expect(apply(invoiced)).rejects.toThrow('schon abgerechnet');
  expect((await book('2031-12-01', '2031-12-06')).resortTaxAmount).toBe(20);
});
