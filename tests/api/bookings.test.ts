import { describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';

const backend = await useBackend({ now: '2031-01-10T08:00:00Z' });
const { admin, editor, visitor } = backend;
const { addContact, book, reload, update, pay, taken } = bookingDesk(backend);
const cancel = ({ id }, input) => admin.call('cancelBooking', { input: { id, ...input } });
const blackOut = (startDate, endDate) =>
  admin.call('createBlackoutDay', { input: { startDate, endDate } });
const [basket] = (await admin.list('listServiceItems')).filter(
  ({ basePrice }) => basePrice === 12.5,
);
const addBasket = ({ id }, input) =>
  admin.call('createBookingService', {
    input: { bookingId: id, serviceItemId: basket.id, ...input },
  });

describe('occupancy', () => {
  test('of 30 simultaneous overlapping confirmations exactly one succeeds', async () => {
    const contacts = await Promise.all(Array.from({ length: 30 }, () => addContact()));
    await backend.lagIndexes(true);
    const results = await Promise.allSettled(
      // Some of them reach into the next year, and so into another occupancy record.
      contacts.map(({ id }, n) =>
        book(`2031-12-${20 + (n % 9)}`, n % 2 ? '2031-12-30' : '2032-01-03', { contactId: id }),
      ),
    );
    const refusals = results.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).toEqual(Array(29).fill(expect.stringContaining('[CONFLICT]')));
    expect(await backend.table('Booking').all()).toHaveLength(1);
  });

  test('a transaction that AWS cancels is tried again, and a repeated request books once', async () => {
    await backend.fail({ service: 'dynamodb', kind: 'conflict', caller: 'bookings', times: 3 });
    const first = await book('2031-02-01', '2031-02-04', { requestId: 'form-1' });
    expect((await book('2031-02-01', '2031-02-04', { requestId: 'form-1' })).id).toBe(first.id);
  });

  test('a guest sees day parts and nothing else, while the host is told who is in the way', async () => {
    await book('2031-03-01', '2031-03-05');
    await book('2031-03-05', '2031-03-08');
    const { taken: ranges } = await visitor.call('getAvailability', {
      from: '2031-03-06',
      to: '2031-03-31',
    });
    expect(ranges).toEqual([
      { fromDay: '2031-03-05', fromPart: 'EVENING', toDay: '2031-03-08', toPart: 'MORNING' },
    ]);
    await expect(book('2031-03-07', '2031-03-10')).rejects.toThrow(
      'Buchung (Erika Mustermann) vom 05.03.2031 bis 08.03.2031',
    );
    expect(await book('2031-03-07', '2031-03-10', { status: 'PENDING' })).toMatchObject({
      status: 'PENDING',
    });
  });

  test('a reservation holds its nights until it lapses', async () => {
    const held = await book('2031-04-01', '2031-04-05', {
      status: 'PENDING',
      holdUntil: '2031-01-10T10:00:00Z',
    });
    await expect(book('2031-04-02', '2031-04-06')).rejects.toThrow('Reservierung');
    await backend.advanceClock({ hours: 3 });
    expect(await taken('2031-04-01', '2031-04-09')).toEqual([]);
    await book('2031-04-02', '2031-04-06');
    await expect(update(held, { status: 'CONFIRMED' })).rejects.toThrow('[CONFLICT]');
  });

  test('a booking under a later blackout stays editable, but cannot grow into it', async () => {
    const booking = await book('2031-04-10', '2031-04-14');
    await blackOut('2031-04-12', '2031-04-16');
    await update(booking, { checkInDate: '2031-04-09' });
    await expect(update(booking, { checkOutDate: '2031-04-15' })).rejects.toThrow(
      'Sperrzeit (Wartung)',
    );
    await expect(blackOut('2031-04-20', '2031-04-19')).rejects.toThrow(
      'Enddatum darf nicht vor Startdatum liegen!',
    );
  });
});

describe('editing', () => {
  test.each([
    [['2031-05-02', '2031-05-02'], 'nach der Anreise'],
    [['2031-05-02', '2032-05-02'], 'höchstens 365 Nächte'],
    [['2034-01-11', '2034-01-14'], 'höchstens 3 Jahre'],
    [['2031-05-02', '2031-05-05', { numberOfGuests: 5 }], 'von 1 bis 4'],
    [['2031-05-02', '2031-05-05', { discount: 101, discountType: 'PERCENTAGE' }], '100 %'],
    [['2031-05-02', '2031-05-05', { contactId: 'nobody' }], 'Kontakt nicht gefunden'],
    [
      ['2031-05-02', '2031-05-05', { status: 'PENDING', holdUntil: '2030-01-01T00:00:00Z' }],
      'Vergangenheit',
    ],
  ])('%j is refused', async (args, message) => {
    await expect(book(...args)).rejects.toThrow(message);
  });

  test('the second of two hosts is told, and the history names the first', async () => {
    const booking = await book('2031-05-10', '2031-05-13', { notes: 'Alt' });
    await update(booking, { version: 1, notes: null, numberOfGuests: 3 }, editor);
    await expect(update(booking, { version: 1, notes: 'Neu' })).rejects.toThrow('[STALE]');
    expect(await reload(booking)).toMatchObject({ notes: null, basePrice: 387 });
    expect((await admin.list('eventsByBooking', { bookingId: booking.id })).at(-1)).toMatchObject({
      actorName: 'editor@example.org',
      changes: expect.arrayContaining([{ label: 'Gäste', from: '2', to: '3' }]),
    });
  });

  test('later tariffs and settings leave a booking as it was made', async () => {
    const booking = await book('2033-07-03', '2033-07-10');
    const tariffs = (await backend.table('PricingConfig').all()).filter(
      ({ validFrom }) => validFrom >= '2033',
    );
    await backend
      .table('PricingConfig')
      .put(tariffs.map((tariff) => ({ ...tariff, baseRatePerNight: 500 })));
    await backend
      .table('BookingConfig')
      .put([{ id: 'resortTax', settingKey: 'resortTax', settingValue: '{"highRate":9}' }]);
    expect(await update(booking, { notes: 'Kommt spät' })).toMatchObject({
      basePrice: 833,
      resortTaxAmount: 49,
    });
    expect(await book('2033-07-10', '2033-07-13')).toMatchObject({
      basePrice: 1500,
      resortTaxAmount: 54,
    });
    await backend.table('BookingConfig').remove({ id: 'resortTax' });
  });

  test('a move keeps the payments and flags extras left outside the stay', async () => {
    const booking = await book('2031-06-01', '2031-06-05');
    await pay(booking, 'DEPOSIT', 130.8);
    await addBasket(booking, { quantity: 2, serviceDate: '2031-06-02' });
    const moved = await update(booking, {
      checkInDate: '2031-07-01',
      checkOutDate: '2031-07-05',
      keepDeadlines: true,
    });
    expect(moved).toMatchObject({
      totalPrice: 501,
      paidAmount: 130.8,
      deadlinesFrom: '2031-06-01',
    });
    expect(moved.notices).toEqual([expect.stringContaining('02.06.2031')]);
    expect(await taken('2031-06-01', '2031-07-09')).toEqual(['2031-07-01/2031-07-05']);
  });

  test('an interrupted delete frees the nights and can be repeated to the end', async () => {
    await backend.lagIndexes(true);
    const booking = await book('2031-08-01', '2031-08-05');
    await pay(booking, 'DEPOSIT', 100);
    await addBasket(booking);
    const remove = () => admin.call('deleteBooking', { input: { id: booking.id } });
    await backend.fail({ service: 'dynamodb', operation: 'TransactWriteItems', after: 2 });
    await expect(remove()).rejects.toThrow('[FAILED]');
    await backend.clearFaults();
    expect(await taken('2031-08-01', '2031-08-05')).toEqual([]);

    await remove();
    for (const model of ['Booking', 'Payment', 'BookingService', 'BookingEvent', 'Contact']) {
      expect(JSON.stringify(await backend.table(model).all())).not.toContain(booking.id);
    }
  });
});

describe('money', () => {
  test('the ledger decides the payment fields, and a double click pays once', async () => {
    const booking = await book('2031-09-01', '2031-09-08');
    await Promise.all([1, 2].map(() => pay(booking, 'DEPOSIT', 228.9, { requestId: 'click' })));
    expect(await reload(booking)).toMatchObject({
      paymentStatus: 'PARTIAL',
      depositPaidAmount: 228.9,
      nextDueOn: '2031-08-02',
    });

    const final = await pay(booking, 'FINAL', 534.1);
    expect(await reload(booking)).toMatchObject({ paymentStatus: 'PAID', nextDueOn: null });

    await admin.call('voidPayment', { input: { id: final.id, reason: 'Falsche Buchung' } });
    expect(await reload(booking)).toMatchObject({
      paymentStatus: 'PARTIAL',
      finalPaidAmount: null,
    });
    expect(await admin.call('getPayment', { id: final.id })).toMatchObject({
      voidReason: 'Falsche Buchung',
    });

    await expect(pay(booking, 'REFUND', 229)).rejects.toThrow('höchstens, was bezahlt wurde');
    await expect(pay(booking, 'OTHER', 0)).rejects.toThrow('größer als 0');
    await expect(pay(booking, 'OTHER', 5, { paidOn: '2031-01-11' })).rejects.toThrow('Zukunft');
  });

  test('an edit of an extra that was changed meanwhile is refused', async () => {
    const booking = await book('2031-09-20', '2031-09-24');
    const { id, version } = await addBasket(booking);
    const edit = (quantity) =>
      editor.call('updateBookingService', { input: { id, version, quantity } });
    await edit(2);
    await expect(edit(3)).rejects.toThrow('[STALE]');
    expect(await reload(booking)).toMatchObject({ servicesTotal: 25 });
  });

  test('resort tax is handed back apart from the payments for the stay', async () => {
    const booking = await book('2031-09-10', '2031-09-17');
    await pay(booking, 'DEPOSIT', 200);
    const tax = await pay(booking, 'RESORT_TAX', 49);
    await expect(pay(booking, 'RESORT_TAX_REFUND', 49.01)).rejects.toThrow('bezahlt wurde: 49,00');

    await pay(booking, 'RESORT_TAX_REFUND', 14);
    expect(await reload(booking)).toMatchObject({ paidAmount: 200, resortTaxPaidAmount: 35 });
    await expect(admin.call('voidPayment', { input: { id: tax.id } })).rejects.toThrow('[IN_USE]');
  });

  test('cancelling charges at most the fee of the terms, and frees the nights', async () => {
    const booking = await book('2031-02-10', '2031-02-14');
    await expect(cancel(booking, { fee: 198.01 })).rejects.toThrow('höchstens 198,00');
    expect(await cancel(booking)).toMatchObject({ status: 'CANCELLED', cancellationFee: 198 });
    expect(await cancel(booking, { fee: 50 })).toMatchObject({ cancellationFee: 50 });
    expect(await taken('2031-02-10', '2031-02-14')).toEqual([]);
    expect(await update(booking, { status: 'CONFIRMED' })).toMatchObject({ cancellationFee: null });
  });

  test("a portal's booking is cancelled at the fee that the portal charged, not by our scale", async () => {
    const booking = await book('2031-02-17', '2031-02-20', { source: 'AIRBNB', agreedPrice: 300 });
    expect(await cancel(booking)).toMatchObject({ cancellationFee: 0, nextDueOn: null });
    expect(await cancel(booking, { fee: 300 })).toMatchObject({ cancellationFee: 300 });
    await expect(cancel(booking, { fee: 300.01 })).rejects.toThrow('höchstens 300,00');
  });

  test('a paper booking is entered as it was agreed, and a stay without a tariff has no price', async () => {
    const paper = await book('2030-08-01', '2030-08-08', {
      basePrice: 600,
      confirmedOn: '2030-02-01',
      mailsMuted: true,
    });
    expect(paper).toMatchObject({ totalPrice: 600, nextDueOn: '2030-02-08' });
    expect(await book('2030-09-01', '2030-09-08')).toMatchObject({
      basePrice: null,
      totalPrice: null,
    });
  });
});
