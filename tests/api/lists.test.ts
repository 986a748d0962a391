import { describe, expect, test } from 'vitest';
import { mayHold } from '#domain/search/sieve';
import { MASK } from '#domain/secrets/mask-secrets';
import { useBackend } from '../support/backend';
import { contactDesk, contactRow } from '../support/contacts';
import { composeMail } from '../support/mime';
import { offerDesk } from '../support/offers';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor } = backend;
const desk = offerDesk(backend);
const contacts = contactDesk(backend);
const idsOf = ({ rows }) => rows.map(({ id }) => id);
const longAgo = (seconds) => new Date(Date.UTC(2030, 0, 1, 0, 0, seconds)).toISOString();

const email = 'jm@example.org';
const mueller = await contacts.add({ firstName: 'Jörg', lastName: 'Müller', email });

describe('the contact list', () => {
  test('counts all, and puts first what the caller has not read, however old', async () => {
    await backend
      .table('Contact')
      .put(
        Array.from({ length: 130 }, (_, n) =>
          contactRow(`c${n}`, { updatedAt: longAgo(n), incomingCount: 1 }),
        ),
      );
    await backend.table('ContactUserStatus').put(
      Array.from({ length: 20 }, (_, n) => ({
        ...{ id: `s${n}`, contactId: `c${n + 1}`, userId: admin.userId },
        ...{ readCount: 1, unreadCount: 0 },
      })),
    );
    const all = await admin.call('findContacts', { filter: ['all'], limit: 200 });
    expect(idsOf(all).slice(108, 112)).toEqual(['c21', 'c0', mueller.id, 'c20']);
    expect(all.totals).toMatchObject({ matches: 131, all: 131 });
    expect(all.totals.byStatus).toContainEqual({ status: 'GAST', count: 130 });

    const [whole, glance] = [
      await admin.call('findContacts'),
      await admin.call('findContacts', { glance: true }),
    ];
    expect(whole.totals.matches).toBe(111);
    expect(glance).toEqual({ ...whole, totals: null });
    expect((await editor.call('findContacts')).totals.matches).toBe(131);
  });

  test('finds an address by its key, while the indexes lag', async () => {
    await backend.lagIndexes(true);
    const { id } = await contacts.add({ email: 'neu@example.org' });
    const at = (address) => editor.call('getContactByAddress', { address });
    expect(await at(' NEU@example.org')).toMatchObject({ id });
    expect(await at('eu@example.org')).toBeNull();
    await backend.lagIndexes(false);
  });

  test('refuses a search or a length past the limit', async () => {
    await expect(admin.call('findContacts', { search: 'x'.repeat(201) })).rejects.toThrow('200');
    await expect(admin.call('findBookings', { limit: 0 })).rejects.toThrow('6.400');
  });
});

test('the booking list says who owes what, and follows a payment and a new name', async () => {
  const book = (from, to, input) => desk.book(from, to, { agreedPrice: 400, ...input });
  const later = await book('2032-04-28', '2032-05-03', { contactId: mueller.id });
  const soon = await book('2031-05-11', '2031-05-15', { confirmedOn: '2031-03-01' });
  const portal = await book('2031-06-01', '2031-06-05', { source: 'AIRBNB' });
  const pending = await book('2032-05-10', '2032-05-14', { status: 'PENDING' });
  await desk.pay(later, 'DEPOSIT', 120);

  const found = await editor.call('findBookings');
  expect(found.rows).toMatchObject([
    { id: soon.id, balance: { kind: 'OVERDUE', cents: 40_000 } },
    { id: portal.id, balance: { kind: 'PAYOUT' } },
    { id: later.id, guest: 'Jörg Müller', balance: { kind: 'OPEN', cents: 28_000 } },
    { id: pending.id, balance: null },
  ]);
  expect(found.totals).toMatchObject({ all: 4, matches: 4, revenue: 1200 });
  expect((await editor.call('findBookings', { glance: true })).rows).toEqual(found.rows);
  const year = await editor.call('getBookingsOfYear', { from: '2031-05-01' });
  expect(idsOf({ rows: year })).toEqual([soon.id, portal.id, later.id]);

  await desk.pay(soon, 'FINAL', 400);
  await admin.call('updateContact', { input: { id: soon.contactId, lastName: 'Größer' } });
  expect((await editor.call('findBookings', { search: 'grosser' })).rows).toMatchObject([
    { id: soon.id, balance: { kind: 'PAID' } },
  ]);
  const search = `Miete #${portal.id.slice(0, 8).toUpperCase()}`;
  expect(idsOf(await editor.call('findBookings', { search }))).toEqual([portal.id]);
});

describe('the search', () => {
  async function messagesWith(search, more = {}) {
    const rows = [];
    let until;
    do {
      const found = await editor.call('findMessages', { search, until, ...more });
      rows.push(...found.rows);
      until = found.next;
    } while (until);
    return { rows };
  }

  test('finds Müller as a guest, in bookings, mails and notes, in each spelling', async () => {
    await backend.receiveMail(await composeMail({ from: email, text: 'Grüße von Müllers' }));
    await contacts.log(mueller, { content: 'Frau Müller rief an' });
    for (const search of ['Muller', 'Mueller', ' MÜLLER ']) {
      expect(idsOf(await editor.call('findContacts', { search }))).toEqual([mueller.id]);
      expect((await editor.call('findBookings', { search })).rows).toHaveLength(1);
      expect((await messagesWith(search, { direction: 'INBOUND' })).rows).toMatchObject([
        { excerpt: 'Grüße von Müllers', contact: { lastName: 'Müller' } },
      ]);
    }
    expect((await messagesWith('muller rief')).rows).toMatchObject([{ type: 'NOTE' }]);
    expect((await messagesWith('muller rief', { onlyMails: true })).rows).toEqual([]);
  });

  test('neither finds nor shows a masked secret', async () => {
    await desk.saveSetting('guestMails', { accessInformation: 'Code 86420, WLAN MöweImWind77' });
    const text = 'Zettel: 86420 und MöweImWind77';
    await backend.receiveMail(await composeMail({ from: email, text }));
    await contacts.log(mueller, { content: text });
    const excerpt = `Zettel: ${MASK} und ${MASK}`;
    expect((await messagesWith('zettel')).rows).toMatchObject([{ excerpt }, { excerpt }]);
    for (const guess of ['zettel 8642', 'moweimw', 'moeweimw'])
      expect((await messagesWith(guess)).rows).toEqual([]);
  });

  test('finds each old message once, with sieves as without, and after it changed', async () => {
    const old = Array.from({ length: 500 }, (_, n) => ({
      ...{ id: `m${n}`, contactId: n === 151 ? 'c1' : 'c0', type: 'PHONE_CALL' },
      direction: n % 10 ? 'INBOUND' : 'OUTBOUND',
      content: `${n % 4 ? 'Ebbe' : 'Flut'} ${n === 151 ? 'Strandkörbe' : ''}`,
      // Several share an instant.
      updatedAt: longAgo(n / 7),
    }));
    const table = backend.table('ContactCommunication');
    await table.put(old);
    const flood = old.filter(({ content }) => content.includes('Flut')).map(({ id }) => id);
    const found = async (search) => idsOf(await messagesWith(search)).sort();
    expect(await found('flut')).toEqual(flood.sort());

    await backend.runSchedule('lists');
    expect(await found('flut')).toEqual(flood);
    expect(await found('strandkorb')).toEqual(['m151']);

    // Past the writers, so that it keeps its old time: it is skipped unread.
    await table.put({ ...old[301], content: 'Bollerwagen' });
    expect(await found('bollerwagen')).toEqual([]);
    await admin.call('saveContactCommunication', { input: { id: 'm302', content: 'Bollerwagen' } });
    expect(await found('bollerwagen')).toEqual(['m302']);
  });

  test('keeps no trace of an erased guest beyond the next day', async () => {
    const hasTrace = async () =>
      (await backend.table('MessageSieve').all()).some(({ base64 }) =>
        mayHold(Buffer.from(base64, 'base64'), [['strandkorbe']]),
      );
    expect(await hasTrace()).toBe(true);
    await admin.call('deleteContact', { input: { id: 'c1', deleteCommunications: true } });
    expect((await messagesWith('strandkorb')).rows).toEqual([]);
    await backend.runSchedule('lists');
    expect(await hasTrace()).toBe(false);
  });
});
