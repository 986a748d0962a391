import { beforeEach, describe, expect, test } from 'vitest';
import { addDays } from '#domain/days/day';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';

const START = '2031-03-03T09:00:00Z';
const backend = await useBackend({ now: START });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const { update, reload } = desk;
const items = await admin.list('listServiceItems');
const serviceItemId = items.find(({ code }) => code === 'BREAKFAST_BASKET').id;

let booking, page;
beforeEach(async () => {
  await desk.startOver(START);
  booking = await desk.book('2031-07-05', '2031-07-12');
  page = await desk.link(booking);
});

const order = (serviceDates, quantity, input) =>
  visitor.call('saveGuestOrder', {
    input: { token: page.token, serviceItemId, unitCents: 1250, serviceDates, quantity, ...input },
  });
const enter = (input) =>
  admin.call('createBookingService', { input: { bookingId: booking.id, serviceItemId, ...input } });
const ordered = async () =>
  (await desk.view(page)).orders.map(({ quantity, serviceDate }) => `${quantity} ${serviceDate}`);

describe("a guest's order", () => {
  test('does not repeat what the hosts entered for that day', async () => {
    await enter({ quantity: 2, serviceDate: '2031-07-07' });
    await expect(order(['2031-07-06', '2031-07-07'], 2)).rejects.toThrow(/07.07.2031.*schon 2 ×/);
    await order(['2031-07-06'], 2);
    expect((await reload(booking)).servicesTotal).toBe(50);
  });

  test('joins what the hosts entered without a day only when the guest says so', async () => {
    await enter({ quantity: 14 });
    await expect(order(['2031-07-06'], 2)).rejects.toThrow('schon 14 ×');
    await order(['2031-07-06'], 2, { inAddition: true });
    await order(['2031-07-06'], 0);
    expect((await reload(booking)).servicesTotal).toBe(175);
  });

  test('from a second phone neither replaces nor cancels one that it has not seen', async () => {
    await order(['2031-07-06'], 2, { shownQuantity: 0 });
    await order(['2031-07-06'], 2, { shownQuantity: 0 });
    const unseen = /Bestellt ist jetzt 2 ×.*\[STALE\]/;
    await expect(order(['2031-07-06'], 1, { shownQuantity: 0 })).rejects.toThrow(unseen);
    await expect(order(['2031-07-06'], 0, { shownQuantity: 3 })).rejects.toThrow(unseen);
    expect(await ordered()).toEqual(['2 2031-07-06']);
  });
});

describe('a breakfast', () => {
  const servings = async () =>
    (await desk.view(page)).orders.map(({ serviceTime, dietNote }) => [serviceTime, dietNote]);

  test("takes a guest's time within its hours and a note; both stay until they are changed", async () => {
    const day = ['2031-07-06'];
    await expect(order(day, 2, { serviceTime: '10:30' })).rejects.toThrow('gibt es das nicht');
    await expect(order(day, 2, { dietNote: 'x'.repeat(201) })).rejects.toThrow('200 Zeichen');
    await order(day, 2, { serviceTime: '08:30', dietNote: ' Keine\nNüsse ' });
    await order(day, 3);
    expect(await servings()).toEqual([['08:30', 'Keine Nüsse']]);
    await order(day, 3, { serviceTime: '09:00', dietNote: '' });
    expect(await servings()).toEqual([['09:00', null]]);
  });

  test('does not show its note to the next guest of the booking', async () => {
    await order(['2031-07-06'], 2, { serviceTime: '08:30', dietNote: 'Zöliakie' });
    const { id: contactId } = await desk.addContact({ email: 'next@example.org' });
    const passedOn = await update(await reload(booking), { contactId });
    expect(passedOn.notices).toContainEqual(expect.stringContaining('Allergien'));
    page = await desk.link(passedOn);
    expect(await servings()).toEqual([['08:30', null]]);
  });

  test('is entered for a month of mornings at once, and once, or not at all', async () => {
    await update(booking, { checkOutDate: '2031-08-05' });
    const serviceDates = Array.from({ length: 31 }, (_, index) => addDays('2031-07-06', index));
    const month = {
      quantity: 2,
      serviceDates,
      serviceTime: '07:00',
      dietNote: 'Vegan',
      requestId: 'month',
    };
    await expect(enter({ ...month, serviceDates: ['2031-07-06', '2031-08-06'] })).rejects.toThrow(
      'außerhalb',
    );
    expect(await ordered()).toEqual([]);
    await enter(month);
    await enter(month);
    expect(await servings()).toEqual(serviceDates.map(() => ['07:00', 'Vegan']));
    expect((await reload(booking)).servicesTotal).toBe(31 * 25);
  });
});

test('a first name can be left empty or cleared, and stays when something else changes', async () => {
  const change = (input) =>
    admin.call('updateContact', { input: { id: booking.contactId, ...input } });
  expect(await change({ city: 'Musterstadt' })).toMatchObject({ firstName: 'Erika' });
  expect(await change({ firstName: null })).toMatchObject({ firstName: '' });
  await expect(change({ lastName: ' ' })).rejects.toThrow('Nachname');
});

describe('a moved stay', () => {
  const august = { checkInDate: '2031-08-02', checkOutDate: '2031-08-06' };
  beforeEach(() => order(['2031-07-06', '2031-07-12'], 2));

  test('takes along the breakfasts that fit, and tells the guest of the others', async () => {
    const moved = await update(
      booking,
      { ...august, strandedExtras: 'MOVE', notifyGuest: true },
      editor,
    );
    expect(moved).toMatchObject({ servicesTotal: 25, totalPrice: 501, notices: [] });
    expect(await ordered()).toEqual(['2 2031-08-03']);
    expect((await backend.mails()).at(-1).text).toMatch(
      /neuen Tagen:.*03.08.2031.*entfallen:.*12.07.2031/s,
    );
  });

  test('drops them from the total, and its history names them', async () => {
    const moved = await update(booking, { ...august, strandedExtras: 'DROP' });
    expect(moved).toMatchObject({ servicesTotal: 0, totalPrice: 476, serviceIds: [] });
    expect(JSON.stringify(await admin.list('listBookingEvents'))).toMatch(
      /entfallen: 2 × [^"]*06.07.2031/,
    );
  });

  test('that is refused leaves them where they were', async () => {
    await desk.book(august.checkInDate, august.checkOutDate);
    await expect(update(booking, { ...august, strandedExtras: 'DROP' })).rejects.toThrow(
      '[CONFLICT]',
    );
    expect(await ordered()).toEqual(['2 2031-07-06', '2 2031-07-12']);
  });
});

describe('a slip is refused', () => {
  test('where a cancellation is dated before the booking, unless that came from paper', async () => {
    await backend.setClock('2031-05-20T09:00:00Z');
    const cancel = (cancelledOn) =>
      admin.call('cancelBooking', { input: { id: booking.id, cancelledOn } });
    await expect(cancel('2030-05-20')).rejects.toThrow('erst seit dem 03.03.2031');
    expect((await cancel('2031-05-20')).cancellationFee).toBe(416.5);
    await update(booking, { confirmedOn: '2031-01-10' });
    expect((await cancel('2031-02-01')).cancellationFee).toBe(0);
    await expect(update(booking, { confirmedOn: '2031-02-02' })).rejects.toThrow('erst seit');
  });

  test('where a discount is above the price, new or edited', async () => {
    await expect(desk.book('2031-08-02', '2031-08-06', { discount: 500 })).rejects.toThrow(
      /höher.*476,00/,
    );
    await update(booking, { discount: 500 });
    await expect(update(booking, { checkOutDate: '2031-07-08' })).rejects.toThrow(/höher.*357,00/);
  });

  test('where the old deadlines end after the new arrival', async () => {
    const may = { checkInDate: '2031-05-03', checkOutDate: '2031-05-10' };
    await expect(update(booking, { ...may, keepDeadlines: true })).rejects.toThrow(
      'nach der neuen Anreise',
    );
    expect((await update(booking, may)).deadlinesFrom).toBeNull();
  });
});
