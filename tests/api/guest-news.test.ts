import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { IBAN, offerDesk } from '../support/offers';

const START = '2031-03-03T09:00:00Z';
const JULY = ['2031-07-05', '2031-07-12'];
const notifyGuest = true;

const backend = await useBackend({ now: START });
const { admin, editor } = backend;
const desk = offerDesk(backend);
const { book, update, pay, reload, view } = desk;
await desk.openBankAccount();

let guest;
beforeEach(async () => {
  await desk.startOver(START);
  guest = await desk.addContact();
});

const bookJuly = (input) => book(...JULY, { contactId: guest.id, ...input });
const cancel = ({ id }, input) => admin.call('cancelBooking', { input: { id, ...input } });
const letters = async (contact = guest) =>
  (await desk.mailsTo(contact)).map(({ subject, text }) =>
    `${subject}\n${text}`.replace(/\u00a0/g, ' '),
  );
const tokenIn = (letter) => /\/gast\/(\w+)/.exec(letter)?.[1];

async function expectLetter(...parts) {
  const all = await letters();
  expect(all).toHaveLength(1);
  for (const part of parts) expect(all[0]).toContain(part);
  await backend.clearMailbox();
  return all[0];
}

describe('"Gast benachrichtigen"', () => {
  test('sends the confirmation, the change and the cancellation, each with its sums and the link', async () => {
    const items = await admin.list('listServiceItems');
    const serviceItemId = items.find(({ code }) => code === 'BREAKFAST_BASKET').id;
    const booking = await bookJuly({
      notifyGuest,
      source: 'PHONE',
      notes: 'Geheimnis',
      services: [{ serviceItemId, quantity: 2 }],
    });
    const confirmation = await expectLetter(
      'Buchungsbestätigung',
      'Frühstück und Extras: 25,00 €',
      'Gesamtpreis: 907,00 €',
      'Anzahlung: 249,90 €, fällig bis 10.03.2031',
      IBAN.slice(0, 4),
      'Allgemeine Geschäftsbedingungen',
    );
    expect(confirmation).not.toContain('Geheimnis');
    const token = tokenIn(confirmation);
    expect((await view({ token })).stage).toBe('BOOKED');

    await pay(booking, 'DEPOSIT', 249.9);
    await update(booking, { notifyGuest, checkOutDate: '2031-07-13' });
    await expectLetter(
      'Bisher gebucht: 05.07.2031 – 12.07.2031',
      'steigt um 126,00 € von 907,00 € auf 1.033,00 €',
      '249,90 €, bezahlt am 03.03.2031',
      'Restzahlung: 727,10 €',
      token,
    );

    await backend.setClock('2031-05-20T09:00:00Z');
    await cancel(booking, { notifyGuest });
    await expectLetter(
      'am 20.05.2031 storniert',
      'beträgt 476,00 €',
      '226,10 €, jetzt fällig',
      'IBAN',
      token,
    );
    await cancel(booking, { notifyGuest, fee: 100 });
    expect(await expectLetter('Geänderte Stornierung', 'Guthaben von 149,90 €')).not.toContain(
      'IBAN',
    );
  });

  test('sends nothing unless it is asked for, and nothing for a note', async () => {
    const booking = await bookJuly();
    await update(booking, { checkOutDate: '2031-07-13', notifyGuest: false });
    await update(booking, { notes: 'Kommt mit dem Zug', notifyGuest });
    await cancel(booking);
    await backend.runSchedule('offers');
    expect(await letters()).toEqual([]);
  });

  test('sends one mail for a double click', async () => {
    const twice = (save) => Promise.all([save(), save()]);
    const requestId = randomUUID();
    const [booking] = await twice(() => bookJuly({ notifyGuest, requestId }));
    await expectLetter('Buchungsbestätigung');
    await twice(() => update(booking, { notifyGuest, numberOfGuests: 3 }));
    await expectLetter('Bisher gebucht: 2 Personen');
    await twice(() => cancel(booking, { notifyGuest, fee: 0, cancelledOn: '2031-03-03' }));
    await expectLetter('keine Stornogebühr');
  });

  test('confirms a pending booking only once it is confirmed', async () => {
    const booking = await bookJuly({ notifyGuest, status: 'PENDING' });
    expect(booking.notices).toEqual([expect.stringContaining('ausstehend')]);
    await update(booking, { notifyGuest, status: 'CONFIRMED' });
    await expectLetter('Buchungsbestätigung', 'Gesamtpreis: 882,00 €');
  });

  test.each([
    [true, 1],
    [false, 0],
  ])(
    'set to %s when an offer is confirmed, leaves it at %i confirmation',
    async (notifyGuest, count) => {
      const offer = await desk.offer(...JULY, { contactId: guest.id });
      await backend.clearMailbox();
      await update(offer, { notifyGuest, status: 'CONFIRMED' });
      await backend.runSchedule('offers');
      expect(await letters()).toHaveLength(count);
      expect(await admin.call('getOffer', { id: offer.id })).toMatchObject({ acceptedTotal: 882 });
    },
  );

  test('saves for a guest without an address, and says that no mail went', async () => {
    const { id: contactId } = await desk.addContact({ email: null });
    const booking = await bookJuly({ notifyGuest, contactId });
    expect(booking.notices).toEqual([expect.stringContaining('keine E-Mail-Adresse')]);
  });

  test("writes to a muted portal guest when asked, without the portal's price or our terms", async () => {
    const booking = await bookJuly({
      notifyGuest,
      source: 'AIRBNB',
      agreedPrice: 900,
      mailsMuted: true,
    });
    expect(await expectLetter('Buchungsbestätigung')).not.toMatch(/900|Geschäftsbedingungen/);
    await cancel(booking, { notifyGuest, fee: 450 });
    expect(await expectLetter('regelt das Portal')).not.toMatch(/450|IBAN/);
  });

  test('works for an editor, who never gets to see the link', async () => {
    const booking = await bookJuly();
    const saved = await update(booking, { notifyGuest, checkOutDate: '2031-07-11' }, editor);
    const token = tokenIn(await expectLetter('sinkt um 126,00 €'));
    const seen = [
      saved,
      await editor.list('listContactCommunications'),
      await editor.list('listBookingEvents'),
    ];
    expect(token).toHaveLength(40);
    expect(JSON.stringify(seen)).not.toContain(token);
  });

  test('confirms in full to a new guest, and leaves a revoked link revoked', async () => {
    const booking = await bookJuly();
    await desk.link(booking, 'REVOKE');
    await update(booking, { notifyGuest, discount: 33 });
    expect(tokenIn(await expectLetter('Rabatt: -33,00 €'))).toBeUndefined();
    const other = await desk.addContact();
    await update(booking, { notifyGuest, contactId: other.id });
    expect(await letters(other)).toEqual([expect.stringMatching(/Buchungsbestätigung.*\/gast\//s)]);
  });

  test('keeps the booking and its mail while mail is down', async () => {
    await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected' });
    const booking = await bookJuly({ notifyGuest });
    expect(booking.notices).toEqual([expect.stringContaining('E-Mail an den Gast')]);
    expect((await reload(booking)).status).toBe('CONFIRMED');
    await backend.clearFaults();
    await backend.setClock('2031-03-03T10:00:00Z');
    await backend.runSchedule('outbox');
    await expectLetter('Buchungsbestätigung');
  });
});

describe('an offer', () => {
  test("tells the hosts by how much the guest's ages changed the price", async () => {
    const offer = await desk.offer(...JULY, { numberOfGuests: 3 });
    await desk.accept(offer, { childAges: [2] });
    const change = /Alter.*sinkt um 164,50\s€ von 1.046,50\s€ auf 882,00\s€/s;
    expect(JSON.stringify([await backend.pushes(), await backend.mails()])).toMatch(change);
    const notes = await admin.list('listContactCommunications');
    expect(notes.filter(({ content }) => change.test(content))).toHaveLength(1);
  });

  test('takes the current terms when it is renewed, and keeps its price', async () => {
    const offer = await desk.offer(...JULY);
    await backend.setClock('2031-03-20T09:00:00Z');
    await desk.saveSetting('payment', { depositPercent: 50 });
    await admin.call('saveSiteText', { input: { id: 'agb', body: 'Hunde sind willkommen.' } });
    await admin.call('sendOffer', { input: { bookingId: offer.id } });
    const { terms, account, price } = await view(offer);
    expect(terms).toBe('Hunde sind willkommen.');
    expect([account.instalments[0].cents, price.totalCents]).toEqual([41650, 88200]);
  });
});
