import { describe, expect, test } from 'vitest';
import { OCCUPANCY_TITLE, TARIFFS_TITLE } from '#domain/upkeep/upkeep';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin } = backend;
const { book, update, offer, link, view, pay, taken, saveSetting } = offerDesk(backend);
await saveSetting('notifications', { ntfyTopic: 'koje-test-topic-0123456789' });

const pushed = async (title) => (await backend.pushes()).filter((push) => push.title === title);
const findings = async (id) => (await admin.call('getUpkeep', { id }))?.findings;
const settle = (id) => admin.call('settleUpkeep', { input: { id } });
const alarms = () => backend.output().match(/UNEXPECTED_FAILURE checkOccupancy/g)?.length ?? 0;

describe('the daily check of occupancy', () => {
  test('raises no alarm over lapsed offers, a lagging index or writes under way', async () => {
    const portal = await startPortal();
    portal.serve(feedOf(['2031-09-01', '2031-09-08', 'Reserved']));
    await admin.call('saveCalendarFeed', { input: { name: 'Airbnb', url: portal.url } });
    portal.stop();
    await admin.call('createBlackoutDay', {
      input: { startDate: '2031-11-01', endDate: '2031-11-03' },
    });
    await offer('2031-10-01', '2031-10-05', { validDays: 1 });
    await backend.advanceClock({ days: 3 });
    await backend.lagIndexes(true);
    const booking = await book('2031-12-28', '2032-01-03');

    const move = async () => {
      for (const day of [4, 5, 6])
        await update(booking, { checkOutDate: `2032-01-0${day}`, price: 'KEEP' });
    };
    const checks = Array.from({ length: 3 }, () => backend.runSchedule('upkeep'));
    await Promise.all([move(), ...checks]);
    expect([alarms(), await findings('occupancy')]).toEqual([0, undefined]);
  });

  test('finds a year that was lost, tells the hosts once, and lets them rebuild it', async () => {
    await book('2031-07-03', '2031-07-10');
    const before = await taken('2031-06-01', '2032-06-01');
    await backend.table('Occupancy').remove({ id: '2031' });
    const second = await book('2031-07-08', '2031-07-12');
    await backend.runSchedule('upkeep');
    await backend.runSchedule('upkeep');
    expect(alarms()).toBe(2);
    expect(await pushed(OCCUPANCY_TITLE)).toMatchObject([{ priority: 4 }]);
    expect(await findings('occupancy')).toEqual(
      expect.arrayContaining([
        'Buchung vom 03.07.2031 bis 10.07.2031 fehlt im Kalender.',
        'Buchung vom 28.12.2031 bis 06.01.2032 steht anders im Kalender.',
        expect.stringContaining('Sperrzeit'),
        expect.stringContaining('Portal-Belegung (Airbnb)'),
      ]),
    );

    expect(await settle('occupancy')).toEqual([expect.stringContaining('überschneidet sich')]);
    await admin.call('cancelBooking', { input: { id: second.id } });
    await backend.runSchedule('upkeep');
    expect(await findings('occupancy')).toBeUndefined();
    expect(await taken('2031-06-01', '2032-06-01')).toEqual(before);
  });
});

describe('amounts', () => {
  const addExtra = async ({ id }, input) => {
    const item = (await admin.list('listServiceItems')).find(({ isActive }) => isActive);
    return admin.call('createBookingService', {
      input: { bookingId: id, serviceItemId: item.id, ...input },
    });
  };

  test('no value, product or sum passes its limit', async () => {
    const booking = await book('2032-03-01', '2032-03-05');
    await expect(addExtra(booking, { quantity: 99, unitPrice: 1_000_000 })).rejects.toThrow(
      'höchstens 10.000 €',
    );
    await expect(addExtra(booking, { quantity: 9999, unitPrice: 10_000 })).rejects.toThrow(
      'Gesamtbetrag',
    );
    await addExtra(booking, { quantity: 20, unitPrice: 10_000 });
    await expect(update(booking, { agreedPrice: 60_000 })).rejects.toThrow('Gesamtbetrag');
    await pay(booking, 'OTHER', 200_000);
    await expect(pay(booking, 'OTHER', 200_000)).rejects.toThrow('Summe der Zahlungen');
    await expect(saveSetting('resortTax', { highRate: 350 })).rejects.toThrow('höchstens 100 €');
    expect((await view(await link(booking))).price.servicesCents).toBe(20_000_000);
  });

  test('a booking stored with a larger sum still opens, and can be put right', async () => {
    const booking = await book('2032-04-01', '2032-04-05');
    const { id } = await addExtra(booking, { quantity: 1 });
    const change = async (model, key, values) =>
      backend.table(model).put({ ...(await backend.table(model).get({ id: key })), ...values });
    await change('BookingService', id, {
      quantity: 99,
      unitPrice: 1_000_000,
      totalPrice: 99_000_000,
    });
    await change('Booking', booking.id, {
      servicesTotal: 99_000_000,
      totalPrice: 99_000_000 + booking.basePrice,
    });

    const page = await link(booking);
    expect(await view(page)).toMatchObject({ stage: 'BOOKED', price: null, account: null });
    await update(booking, { notes: 'Tippfehler' });
    await admin.call('deleteBookingService', { input: { id } });
    expect((await view(page)).price.servicesCents).toBe(0);
  });
});

test('the schedule adds the year of tariffs that is missing, and asks the hosts once to check it', async () => {
  const years = async () =>
    [
      ...new Set(
        (await admin.list('listPricingConfigs')).map(({ validFrom }) => validFrom.slice(0, 4)),
      ),
    ].sort();
  await backend.runSchedule('settings');
  expect([await years(), await findings('tariffs')]).toEqual([['2031', '2032', '2033'], undefined]);

  await backend.setClock('2032-01-01T07:00:00Z');
  await Promise.all([backend.runSchedule('settings'), backend.runSchedule('settings')]);
  expect(await years()).toEqual(['2031', '2032', '2033', '2034']);
  expect(await pushed(TARIFFS_TITLE)).toMatchObject([{ message: expect.stringContaining('2034') }]);
  expect(await findings('tariffs')).toHaveLength(1);
  await settle('tariffs');
  expect(await findings('tariffs')).toBeUndefined();
});
