import { gzipSync } from 'node:zlib';
import nodeIcal from 'node-ical';
import { afterEach, describe, expect, test } from 'vitest';
import { addDays } from '#domain/days/day';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { offerDesk } from '../support/offers';
import { feedOf, sampleFeed, startPortal } from '../support/portal';

const START = '2027-02-01T09:00:00Z';
const backend = await useBackend({ now: START });
const { admin } = backend;
const { addContact, book, update, taken } = bookingDesk(backend);
await admin.call('saveSetting', {
  input: {
    settingKey: 'notifications',
    settingValue: JSON.stringify({ ntfyTopic: 'koje-test-topic-0123456789' }),
  },
});

const portals = [];
const occupied = () => taken('2027-01-01', '2028-12-31');
const sync = (input = {}) => admin.call('syncCalendarFeeds', { input });
const cancel = ({ id }) => admin.call('cancelBooking', { input: { id } });
const stays = () => admin.list('listImportedStays');
const pushed = async () => (await backend.pushes()).map(({ title }) => title);

async function addressOf(id) {
  const { token } = await admin.call('getCalendarExport', { id });
  return `${backend.origin}/_functions/calendar-export/${id}/${token}.ics`;
}

/** Read by another library than the one that wrote it, which gives all-day dates in local time. */
async function readExport(id) {
  const text = await (await fetch(await addressOf(id))).text();
  const dayOf = (date) => date.toLocaleDateString('sv-SE');
  const events = Object.values(nodeIcal.sync.parseICS(text)).filter(
    ({ type }) => type === 'VEVENT',
  );
  return { text, events, ranges: events.map(({ start, end }) => [dayOf(start), dayOf(end)]) };
}

async function connect(name, body, input) {
  const portal = await startPortal();
  portals.push(portal);
  portal.serve(body);
  const feed = await admin.call('saveCalendarFeed', { input: { name, url: portal.url, ...input } });
  return { ...portal, id: feed.id };
}

afterEach(async () => {
  await backend.clearFaults();
  for (const portal of portals.splice(0)) portal.stop();
  for (const model of ['CalendarFeed', 'ImportedStay', 'Occupancy']) {
    const table = backend.table(model);
    await Promise.all((await table.all()).map(({ id }) => table.remove({ id })));
  }
  await backend.clearMailbox();
  await backend.setClock(START);
});

describe('import', () => {
  test("availability follows Airbnb's feed, and survives every kind of broken answer", async () => {
    const airbnb = await connect('Airbnb', sampleFeed('airbnb'));
    expect(await occupied()).toEqual([
      '2027-02-01/2027-02-03',
      '2027-07-03/2027-07-10',
      '2027-07-10/2027-07-17',
      '2027-08-20/2027-08-23',
      '2027-11-01/2028-02-02',
    ]);

    await backend.advanceClock({ days: 1 });
    airbnb.serve(sampleFeed('airbnb-next-day'));
    await backend.runSchedule('calendars');
    const nextDay = [
      '2027-02-02/2027-02-04',
      '2027-07-03/2027-07-10',
      '2027-07-11/2027-07-19',
      '2027-11-02/2028-02-03',
    ];
    expect(await occupied()).toEqual(nextDay);
    expect(await stays()).toHaveLength(4);

    const broken = [
      [(response) => response.writeHead(503).end(feedOf()), 'Fehler 503'],
      [(response) => response.writeHead(404).end(), 'Fehler 404'],
      [sampleFeed('html-error-page'), 'Webseite'],
      [sampleFeed('truncated'), 'unvollständig'],
      ['', 'leer'],
      [Buffer.alloc(6_000_000, 'x'), '5 MB'],
      [gzipSync(Buffer.alloc(6_000_000)), '5 MB'],
      [(response) => response.write('BEGIN:VCAL', () => response.destroy()), 'brach ab'],
      [(response) => response.writeHead(302, { location: '/again' }).end(), 'zu oft'],
      [(response) => response.write('BEGIN:VCALENDAR\r\n'), '10 Sekunden'],
    ];
    for (const [answer, cause] of broken) {
      airbnb.serve(answer);
      expect((await sync())[0].lastError).toContain(cause);
      expect(await occupied()).toEqual(nextDay);
    }
    expect(await pushed()).toEqual([]);

    airbnb.serve(sampleFeed('empty-valid'));
    await sync();
    expect(await sync()).toMatchObject([{ lastError: null, emptySince: expect.any(String) }]);
    expect(await occupied()).toEqual(nextDay);
    expect(await pushed()).toEqual(['Kalender von Airbnb ist plötzlich leer']);
    await sync({ id: airbnb.id, confirmEmpty: true });
    expect(await occupied()).toEqual([]);
  });

  test('a feed that has failed for six hours notifies once, and again after it had recovered', async () => {
    const portal = await connect('Airbnb', 'Wartung');
    const after = async (hours) => {
      await backend.advanceClock({ hours });
      await backend.runSchedule('calendars');
      return (await pushed()).length;
    };
    expect([await after(5), await after(1), await after(1)]).toEqual([0, 1, 1]);
    portal.serve(feedOf());
    await after(1);
    portal.serve('Wartung');
    expect([await after(1), await after(6)]).toEqual([1, 2]);
  });

  test('confirming fetches a stale feed first, and only warns when that fails', async () => {
    const portal = await connect('Airbnb', feedOf());
    await book('2027-03-01', '2027-03-05');
    expect(portal.requests()).toBe(1);

    portal.serve(feedOf(['2027-04-01', '2027-04-08', 'Reserved']));
    await backend.advanceClock({ minutes: 10 });
    await expect(book('2027-04-05', '2027-04-10')).rejects.toThrow('Portal-Belegung (Airbnb)');

    portal.serve((response) => response.writeHead(500).end());
    await backend.advanceClock({ minutes: 10 });
    const booking = await book('2027-05-01', '2027-05-05');
    expect(booking.status).toBe('CONFIRMED');
    expect(booking.notices).toContainEqual(expect.stringContaining('Airbnb war nicht abrufbar'));
  });

  test('feeds that never finish fail alone, with their cause, and the booking is confirmed', async () => {
    const withRule = (rule) =>
      feedOf(['2027-02-01', '2027-02-02']).replace('END:VEVENT', `RRULE:${rule}\r\nEND:VEVENT`);
    const portals = [
      await connect('A', feedOf()),
      await connect('B', feedOf()),
      await connect('C', feedOf()),
    ];
    portals[0].serve(withRule('FREQ=DAILY;INTERVAL=999999999'));
    portals[1].serve(withRule('FREQ=MONTHLY;INTERVAL=4800;BYDAY=5MO'));
    portals[2].serve(feedOf(['2027-04-01', '2027-04-08', `Reserved ${'lang '.repeat(50)}`]));
    await backend.advanceClock({ minutes: 10 });
    expect((await book('2027-05-01', '2027-05-05')).notices).toEqual(
      expect.arrayContaining(
        ['A', 'B'].map((name) => expect.stringContaining(`${name} war nicht abrufbar`)),
      ),
    );
    expect(await occupied()).toEqual(['2027-04-01/2027-04-08', '2027-05-01/2027-05-05']);
    const errorOf = async ({ id }) => (await admin.call('getCalendarFeed', { id })).lastError;
    expect(await Promise.all(portals.map(errorOf))).toEqual([
      expect.stringContaining('zu lange Terminserien'),
      expect.stringContaining('zu lange dauert'),
      null,
    ]);
  });

  test("ignoring blocks frees Airbnb's, and hides nothing of Booking.com", async () => {
    const airbnb = await connect('Airbnb', sampleFeed('airbnb'));
    await admin.call('saveCalendarFeed', {
      input: { id: airbnb.id, name: 'Airbnb', ignoreBlocks: true },
    });
    await connect('Booking.com', sampleFeed('booking-com'), { ignoreBlocks: true });
    expect(await occupied()).toEqual([
      '2027-05-14/2027-05-18',
      '2027-07-03/2027-07-10',
      '2027-07-10/2027-07-17',
      '2027-08-20/2027-08-23',
      '2027-09-04/2027-09-05',
    ]);
    expect(await pushed()).toEqual([]);
  });

  test('a long feed behind a redirect is stored once by racing fetches, and removed with its portal', async () => {
    const nights = Array.from({ length: 120 }, (_, n) => addDays('2027-11-01', n));
    const portal = await connect('Plan', feedOf());
    const body = gzipSync(feedOf(...nights.map((day) => [day, addDays(day, 1), 'Belegt', day])));
    portal.serve((response, { url }) =>
      url === '/moved' ? response.end(body) : response.writeHead(301, { location: '/moved' }).end(),
    );
    await backend.lagIndexes(true);
    await Promise.all([sync(), sync()]);
    expect(await backend.table('ImportedStay').all()).toHaveLength(120);
    expect(await occupied()).toHaveLength(120);

    const address = await addressOf(portal.id);
    await admin.call('deleteCalendarFeed', { input: { id: portal.id } });
    expect(await occupied()).toEqual([]);
    expect((await fetch(address)).status).toBe(404);
  });

  test('a feed needs a name of its own and an address that can be read', async () => {
    const { url, id } = await connect('Airbnb', feedOf());
    const save = (input) => admin.call('saveCalendarFeed', { input });
    await expect(save({ name: ' ', url })).rejects.toThrow('„Name“');
    await expect(save({ name: 'Zweites', url: 'kein Link' })).rejects.toThrow(
      'keine gültige Adresse',
    );
    await expect(save({ name: 'Zweites', url: ` ${url} ` })).rejects.toThrow('[DUPLICATE]');
    await expect(save({ id, name: 'Neu', version: 0 })).rejects.toThrow('[STALE]');
  });
});

describe('conflicts', () => {
  test('an overlapping stay is recorded and notifies once, at high priority, without names', async () => {
    const ours = await book('2027-07-05', '2027-07-12');
    await connect('FeWo-direkt', feedOf(['2027-07-03', '2027-07-10', 'Reserviert - Jördis']));
    await sync();
    expect(await occupied()).toEqual(['2027-07-03/2027-07-12']);
    const pushes = await backend.pushes();
    expect(pushes).toMatchObject([
      { title: 'Mögliche Doppelbuchung über FeWo-direkt', priority: 4 },
    ]);
    expect(JSON.stringify(pushes)).not.toMatch(/Jördis|Mustermann/);

    const [{ id }] = await stays();
    await admin.call('dismissStayConflict', { input: { id } });
    await sync();
    expect(await stays()).toMatchObject([{ conflictsWith: [], echoOf: [ours.id] }]);
  });

  test('a fetch names the conflict that it finds at a portal that has never read our export', async () => {
    const portal = await connect('Booking.com', feedOf());
    await book('2027-07-03', '2027-07-10');
    portal.serve(feedOf(['2027-07-03', '2027-07-10']));
    await backend.lagIndexes(true);
    expect((await sync())[0].notices).toEqual([
      expect.stringMatching(
        /^Mögliche Doppelbuchung über Booking.com.*Buchung \(Erika Mustermann\)/,
      ),
    ]);
  });

  test('the mirror of a withdrawn offer does not block a new one', async () => {
    const portal = await connect('Booking.com', feedOf());
    const { offer } = offerDesk(backend);
    const first = await offer('2027-07-03', '2027-07-10');
    portal.serve(feedOf(...(await readExport(portal.id)).ranges));
    await sync();
    await admin.call('closeOffer', { input: { bookingId: first.id, outcome: 'WITHDRAWN' } });
    expect(await stays()).toMatchObject([{ kind: 'ECHO' }]);
    await offer('2027-07-04', '2027-07-11');
    expect(await occupied()).toEqual(['2027-07-04/2027-07-11']);
  });

  test('a conflict and a cancellation are watched past the departure, until they are dismissed', async () => {
    const [taken, clashing, quiet] = [
      ['2027-03-01', '2027-03-05', 'Reserved', 'taken'],
      ['2027-03-10', '2027-03-15', 'Reserved', 'clashing'],
      ['2027-03-20', '2027-03-25', 'Reserved', 'quiet'],
    ];
    await book('2027-03-12', '2027-03-16');
    const portal = await connect('Airbnb', feedOf(taken, clashing, quiet));
    const idOf = async (uid) => (await stays()).find((stay) => stay.uid === uid).id;
    for (const [from, to, , uid] of [taken, quiet]) {
      await book(from, to, { importedStayId: await idOf(uid), source: 'AIRBNB', agreedPrice: 400 });
    }
    portal.serve(feedOf(clashing, quiet));
    await sync();
    await backend.setClock('2027-06-01T09:00:00Z');
    await sync();
    const watched = async () =>
      (await admin.list('watchedImportedStays', { watchKey: 'ALL' })).map(({ uid }) => uid).sort();
    expect(await watched()).toEqual(['clashing', 'taken']);
    await admin.call('dismissStayConflict', { input: { id: await idOf('clashing') } });
    await admin.call('dismissStayConflict', { input: { id: await idOf('taken'), drift: true } });
    expect(await watched()).toEqual([]);
  });

  test('a stay seen in two feeds is taken over without a conflict, once', async () => {
    const airbnb = await connect('Airbnb', sampleFeed('airbnb'));
    const other = await connect('Booking.com', sampleFeed('booking-com'));
    const stay = (await stays()).find(
      ({ feedId, checkInDate }) => feedId === airbnb.id && checkInDate === '2027-07-03',
    );
    const input = {
      importedStayId: stay.id,
      source: stay.source,
      agreedPrice: 700,
      numberOfGuests: 3,
      childAges: [5],
    };
    const takeOver = () => book('2027-07-03', '2027-07-10', input);
    await expect(book('2027-07-03', '2027-07-10')).rejects.toThrow('[CONFLICT]');
    const booking = await takeOver();
    expect(booking).toMatchObject({
      status: 'CONFIRMED',
      source: 'AIRBNB',
      basePrice: 700,
      resortTaxAmount: 49,
    });
    await expect(takeOver()).rejects.toThrow('[DUPLICATE]');
    await sync();
    expect(await pushed()).toEqual([]);
    const july = async (id) =>
      (await readExport(id)).ranges.filter(([from]) => from === '2027-07-03');
    expect([await july(airbnb.id), await july(other.id)]).toEqual([
      [],
      [['2027-07-03', '2027-07-10']],
    ]);

    await admin.call('deleteBooking', { input: { id: booking.id } });
    expect(await admin.call('getImportedStay', { id: stay.id })).toMatchObject({
      bookingId: null,
      description: '',
    });
    expect((await takeOver()).status).toBe('CONFIRMED');
  });

  test('two portals that mirror our export reach a steady state, also after we move and cancel', async () => {
    const guest = ['2027-09-01', '2027-09-08', 'Reserved', 'guest'];
    const airbnb = await connect('Airbnb', feedOf(guest));
    const other = await connect('Booking.com', feedOf());
    async function round() {
      const blocks = (await readExport(airbnb.id)).ranges;
      airbnb.serve(feedOf(guest, ...blocks.map((range) => [...range, 'Airbnb (Not available)'])));
      other.serve(feedOf(...(await readExport(other.id)).ranges));
      await backend.runSchedule('calendars');
      return { occupied: await occupied(), ids: (await stays()).map(({ id }) => id).sort() };
    }
    async function expectSteady(...ranges) {
      const first = await round();
      expect(first.occupied).toEqual([...ranges, '2027-09-01/2027-09-08']);
      expect(await round()).toEqual(first);
    }

    const reservation = { status: 'PENDING', holdUntil: '2027-02-04T09:00:00Z' };
    const booking = await book('2027-07-03', '2027-07-10', reservation);
    await expectSteady('2027-07-03/2027-07-10');
    await update(booking, { status: 'CONFIRMED' });
    await update(booking, { checkInDate: '2027-07-12', checkOutDate: '2027-07-19', price: 'KEEP' });
    await update(booking, { checkInDate: '2027-07-05', checkOutDate: '2027-07-12', price: 'KEEP' });
    await expectSteady('2027-07-05/2027-07-12');

    await cancel(booking);
    expect(await occupied()).toEqual(['2027-09-01/2027-09-08']);
    await expectSteady();
    expect(await pushed()).toEqual([]);
  });
});

describe('export', () => {
  test('another library reads the same dates, under stable ids and with no guest data', async () => {
    const { id } = await connect('Airbnb', feedOf(['2027-05-01', '2027-05-03', 'Reserved']));
    await connect('FeWo-direkt', feedOf(['2027-12-28', '2028-01-03', 'Reserviert - Sönke']));
    const booking = await book('2027-03-26', '2027-03-29');
    await book('2027-06-01', '2027-06-05', { status: 'PENDING' });
    await admin.call('createBlackoutDay', {
      input: { startDate: '2027-10-30', endDate: '2027-10-31' },
    });

    const { ranges, events, text } = await readExport(id);
    expect(ranges).toEqual([
      ['2027-03-26', '2027-03-29'],
      ['2027-10-29', '2027-11-01'],
      ['2027-12-28', '2028-01-03'],
    ]);
    expect(events.map(({ datetype, summary }) => [datetype, summary])).toEqual(
      Array(3).fill(['date', 'Belegt']),
    );
    expect(text).not.toMatch(new RegExp(`Mustermann|Sönke|FeWo|${booking.id}`));

    await update(booking, { checkOutDate: '2027-03-31', price: 'KEEP' });
    const moved = await readExport(id);
    expect(moved.ranges[0]).toEqual(['2027-03-26', '2027-03-31']);
    expect(moved.events.map(({ uid }) => uid)).toEqual(events.map(({ uid }) => uid));
  });

  test("the hosts' calendar has names, which stay text", async () => {
    const contact = await addContact({ firstName: 'Jürgen', lastName: 'Muster;mann, END:VEVENT' });
    await book('2027-03-01', '2027-03-05', { contactId: contact.id });
    await admin.call('saveCalendarExport', { input: { id: 'hosts', enabled: true } });
    const { events, ranges } = await readExport('hosts');
    expect(events).toMatchObject([{ summary: 'Jürgen Muster;mann, END:VEVENT (2 Pers.)' }]);
    expect(ranges).toEqual([['2027-03-01', '2027-03-05']]);
  });

  test('an address works until it is renewed or revoked, and an outage is no empty calendar', async () => {
    const { id } = await connect('Airbnb', feedOf());
    const status = async (address) => (await fetch(address)).status;
    const change = (enabled) => admin.call('saveCalendarExport', { input: { id, enabled } });
    const first = await addressOf(id);
    expect([await status(first), await status(first.replace(id, 'hosts'))]).toEqual([200, 404]);
    await change(true);
    const second = await addressOf(id);
    expect([await status(first), await status(second)]).toEqual([404, 200]);

    await backend.fail({ service: 'dynamodb', caller: 'calendar-export', target: 'Occupancy' });
    expect(await status(second)).toBe(503);
    await change(false);
    expect([await status(second), await status(await addressOf(id))]).toEqual([404, 404]);
  });
});
