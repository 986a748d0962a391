import nodeIcal from 'node-ical';
import { afterEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';

const START = '2031-03-03T09:00:00Z';
const JULY = ['2031-07-05', '2031-07-12'];
const backend = await useBackend({ now: START });
const { admin, visitor } = backend;
const desk = offerDesk(backend);
const { view, link, book, reload, update, saveSetting } = desk;
await desk.openBankAccount();
await saveSetting('guestMails', {
  arrivalInformation: 'Parken am Haus',
  accessInformation: 'Code 4711',
});

afterEach(() => desk.startOver(START));

describe("the guest's page", () => {
  test('answers alike for a wrong, replaced, revoked, reassigned, closed or deleted link', async () => {
    const booking = await book(...JULY);
    const answers = [];
    const tryAll = async ({ token }) => {
      const order = { token, serviceItemId: 'x', serviceDates: [], quantity: 1, unitCents: 1 };
      for (const { data, errors } of [
        await visitor.attempt('getGuestPage', { token }),
        await visitor.attempt('answerOffer', { input: { token, accept: true } }),
        await visitor.attempt('saveGuestOrder', { input: order }),
      ]) {
        expect(Object.values(data ?? {}).filter(Boolean)).toEqual([]);
        answers.push(errors[0].message);
      }
    };
    const endedBy = async (end) => {
      const current = await link(booking);
      expect((await view(current)).stage).toBe('BOOKED');
      await end();
      await tryAll(current);
    };

    for (const token of ['', booking.id, 'x'.repeat(5000)]) await tryAll({ token });
    await endedBy(() => link(booking, 'RENEW'));
    await endedBy(() => link(booking, 'REVOKE'));
    await endedBy(async () => update(booking, { contactId: (await desk.addContact()).id }));
    await backend.setClock('2031-10-10T21:50:00Z');
    await endedBy(() => backend.setClock('2031-10-10T22:00:00Z'));
    await backend.setClock(START);
    await endedBy(() => admin.call('deleteBooking', { input: { id: booking.id } }));

    expect([...new Set(answers)]).toEqual([
      'Dieser Link ist nicht oder nicht mehr gültig. [NOT_FOUND]',
    ]);
    expect(
      (await backend.table('GuestLink').all()).map(({ bookingId }) => bookingId),
    ).not.toContain(booking.id);
  });

  test("follows payments and the calendar, and keeps the hosts' notes to itself", async () => {
    const booking = await book(...JULY, {
      notes: 'intern',
      discount: 33,
      discountReason: 'intern',
    });
    const guest = await link(booking);
    await desk.pay(booking, 'DEPOSIT', 240, { notes: 'intern' });

    const early = await view(guest);
    expect(JSON.stringify(early)).not.toMatch(/intern|4711/);
    expect(early).toMatchObject({
      arrivalInformation: 'Parken am Haus',
      account: { paidCents: 24_000, openCents: 56_000, transfer: { amountCents: 56_000 } },
      cancellation: { feeCents: 0, freeUntil: '2031-05-06' },
    });
    const stay = Object.values(nodeIcal.sync.parseICS(early.calendar)).find(
      ({ type }) => type === 'VEVENT',
    );
    expect([stay.start.toISOString(), stay.end.toISOString()]).toEqual([
      '2031-07-05T13:00:00.000Z',
      '2031-07-12T09:00:00.000Z',
    ]);

    await backend.setClock('2031-07-02T08:00:00Z');
    expect(await view(guest)).toMatchObject({
      accessInformation: 'Code 4711',
      cancellation: { percent: 100, feeCents: 80_000 },
    });
    await admin.call('cancelBooking', { input: { id: booking.id, fee: 100 } });
    expect(await view(guest)).toMatchObject({
      stage: 'CANCELLED',
      accessInformation: null,
      menu: [],
      account: { openCents: -14_000, transfer: null },
    });
  });

  test("takes and cancels orders within each service's rule", async () => {
    const items = await admin.list('listServiceItems');
    const booking = await book(...JULY);
    const guest = await link(booking);
    const order = (code, serviceDates, quantity, input) => {
      const { id: serviceItemId, basePrice } = items.find((item) => item.code === code);
      return visitor.call('saveGuestOrder', {
        input: {
          token: guest.token,
          serviceItemId,
          serviceDates,
          quantity,
          unitCents: basePrice * 100,
          ...input,
        },
      });
    };
    const breakfast = (...rest) => order('BREAKFAST_BASKET', ...rest);

    await breakfast(['2031-07-06', '2031-07-07'], 2);
    await breakfast(['2031-07-06', '2031-07-07'], 2);
    expect((await reload(booking)).servicesTotal).toBe(50);
    await expect(breakfast(['2031-07-08', '2031-07-05'], 2)).rejects.toThrow('nicht bei uns');
    await expect(breakfast(['2031-07-08'], 2, { unitCents: 1 })).rejects.toThrow('12,50');
    await expect(breakfast(['2031-07-08'], 21)).rejects.toThrow('Anzahl');
    await expect(order('FLAMMKUCHEN', ['2031-07-08'], 2)).rejects.toThrow('Mittwoch bis Samstag');
    await expect(order('COFFEE_CAPSULE', ['2031-07-08'], 2)).rejects.toThrow('nicht bestellen');

    await backend.setClock('2031-07-05T16:01:00Z');
    await expect(breakfast(['2031-07-06'], 0)).rejects.toThrow('18:00 Uhr abgelaufen');
    const { orders } = await breakfast(['2031-07-07'], 0);
    expect(orders).toMatchObject([
      { serviceDate: '2031-07-06', quantity: 2, changeableUntil: null },
    ]);
    expect(await reload(booking)).toMatchObject({ servicesTotal: 25, totalPrice: 858 });

    await update(booking, { status: 'PENDING' });
    await expect(breakfast(['2031-07-09'], 1)).rejects.toThrow('bestätigten Buchung');
  });

  test('takes 100 order requests per booking and German day, and refuses the next', async () => {
    const items = await admin.list('listServiceItems');
    const { id: serviceItemId } = items.find(({ code }) => code === 'BREAKFAST_BASKET');
    const booking = await book(...JULY);
    const order = ({ token }, quantity, day = '2031-07-06') =>
      visitor.call('saveGuestOrder', {
        input: { token, serviceItemId, serviceDates: [day], quantity, unitCents: 1250 },
      });

    const first = await link(booking);
    for (let count = 1; count < 100; count++)
      await expect(order(first, 1, '2031-07-20')).rejects.toThrow('[INVALID]');
    await order(first, 1);
    await expect(order(first, 2)).rejects.toThrow(/zu viele Änderungen.*\[LIMIT\]/);

    await backend.setClock('2031-03-03T22:50:00Z');
    const renewed = await link(booking, 'RENEW');
    await expect(order(renewed, 2)).rejects.toThrow('[LIMIT]');
    expect((await reload(booking)).servicesTotal).toBe(12.5);
    const other = await link(await book('2031-08-02', '2031-08-09'));
    expect((await order(other, 1, '2031-08-03')).orders).toHaveLength(1);

    await backend.setClock('2031-03-03T23:00:00Z');
    expect((await order(renewed, 2)).orders).toMatchObject([{ quantity: 2 }]);
  });
});
