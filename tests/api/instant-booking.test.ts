import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { useBackend } from '../support/backend';
import { ADDRESS, offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';

const START = Date.parse('2031-01-06T09:00:00Z');
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const backend = await useBackend({ now: new Date(START).toISOString() });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const { view, accept, saveSetting, mailsTo } = desk;

const week = (n) => {
  const day = (offset) => new Date(Date.parse('2031-07-05') + offset * DAY).toISOString();
  return { checkInDate: day(n * 14).slice(0, 10), checkOutDate: day(n * 14 + 7).slice(0, 10) };
};
const JULY = '2031-07-05/2031-07-12';
const taken = () => desk.taken('2031-07-01', '2031-10-31');
const rows = (model) => backend.table(model).all();

let sources = 0;
async function request(input?, source = `198.51.100.${++sources}`) {
  const email = input?.email ?? `${randomUUID()}@example.org`;
  const result = await visitor.from(source).call('requestBooking', {
    input: { firstName: 'Nele', lastName: 'Neu', email, numberOfGuests: 2, ...week(0), ...input },
  });
  const mail = (await mailsTo({ email })).at(-1);
  return { ...result, email, mail, token: /\/gast\/(\w+)/.exec(mail?.text)?.[1] };
}

const contactOf = async ({ email }) => (await rows('Contact')).find((row) => row.email === email);

/** What the hosts get to read as enquiries of this guest. */
async function enquiriesOf({ email }) {
  return (await rows('ContactCommunication'))
    .filter(({ type, emailFrom }) => type === 'ENQUIRY' && emailFrom === email)
    .map(({ content }) => content);
}

async function wait(minutes) {
  await backend.setClock(
    new Date(new Date(backend.now()).getTime() + minutes * MINUTE).toISOString(),
  );
  await backend.runSchedule('enquiries');
  await backend.runSchedule('offers');
}

async function connectPortal() {
  const portal = await startPortal();
  onTestFinished(portal.stop);
  await admin.call('saveCalendarFeed', { input: { name: 'Booking.com', url: portal.url } });
  return portal;
}

// Each test has a day of its own, so that it meets no other's daily limits.
let days = 0;
beforeEach(async () => {
  await desk.startOver(new Date(START + 2 * DAY * days++).toISOString());
  for (const { id } of await rows('BookingRequest'))
    await backend.table('BookingRequest').remove({ id });
  await saveSetting('instantBooking', { enabled: true, leadDays: 2 });
});

describe('the link', () => {
  test('holds nothing until it is opened, then for 30 minutes, once', async () => {
    const guest = await request();
    expect(guest.linkSent).toBe(true);
    expect(guest.mail.text).not.toMatch(/Nele|Neu\b/);
    expect(await taken()).toEqual([]);

    const [phone, laptop] = await Promise.all([view(guest), view(guest)]);
    expect(laptop).toEqual(phone);
    expect(phone).toMatchObject({ stage: 'OFFERED', price: { totalCents: 88_200 } });
    const heldMs = Date.parse(phone.holdUntil) - new Date(backend.now()).getTime();
    expect(Math.round(heldMs / MINUTE)).toBe(30);
    expect(await taken()).toEqual([JULY]);
    expect(await rows('Booking')).toHaveLength(1);

    await wait(31);
    expect(await view(guest)).toMatchObject({ stage: 'OFFERED', holdUntil: null });
    expect(await taken()).toEqual([]);
  });

  test('leads to a booking that "Heute" shows until a host has seen it', async () => {
    const guest = await request();
    expect((await accept(guest)).stage).toBe('BOOKED');
    await wait(120);

    const [{ id }] = await rows('Booking');
    const unseen = async () =>
      (await editor.list('unseenInstantBookings', { listKey: 'ALL' })).length;
    expect(await unseen()).toBe(1);
    expect(await enquiriesOf(guest)).toEqual([]);
    expect((await backend.mails()).map(({ subject }) => subject).sort()).toEqual([
      expect.stringContaining('Ihr Link zum Buchen'),
      expect.stringContaining('Buchungsbestätigung'),
      expect.stringContaining('Neue Sofortbuchung'),
    ]);
    const history = (await rows('BookingEvent')).filter(({ bookingId }) => bookingId === id);
    expect(history.map(({ summary }) => summary)).toContain('Sofortbuchung begonnen');

    await backend.setClock('2031-06-01T09:00:00Z');
    await wait(1);
    expect(await unseen()).toBe(1);
    await editor.call('markBookingSeen', { id });
    expect(await unseen()).toBe(0);
    await wait(1);
    expect(await rows('BookingRequest')).toEqual([]);
    expect((await view(guest)).stage).toBe('BOOKED');
  });

  test('still books after the hold has run out, which answers the enquiry that it had become', async () => {
    const guest = await request();
    await view(guest);
    await wait(31);
    expect(await enquiriesOf(guest)).toEqual([expect.stringContaining('bisher nicht gebucht')]);
    expect((await contactOf(guest)).awaitingReplySince).toBeDefined();

    expect((await accept(guest)).stage).toBe('BOOKED');
    expect((await contactOf(guest)).awaitingReplySince).toBeUndefined();
  });

  test('makes way for the offer with which the hosts answered that enquiry', async () => {
    const guest = await request();
    await view(guest);
    await wait(31);
    const own = await desk.offer(...JULY.split('/'), { contactId: (await contactOf(guest)).id });

    await expect(accept(guest)).rejects.toThrow('schon eine Buchung oder Reservierung');
    expect((await accept(own)).stage).toBe('BOOKED');
  });

  test('ends after a day, opened or not, and goes after a week', async () => {
    const [opened, unopened] = [await request(), await request(week(1))];
    const { fingerprint } = (await view(opened)).offer;
    await wait(24 * 60 + 1);

    await expect(accept(opened, { fingerprint })).rejects.toThrow('abgelaufen');
    for (const guest of [opened, unopened]) {
      expect((await view(guest)).requestAnswer).toMatch(/abgelaufen.*Anfrage/);
      expect(await enquiriesOf(guest)).toHaveLength(1);
    }
    expect(await taken()).toEqual([]);
    await wait(7 * 24 * 60);
    await expect(view(unopened)).rejects.toThrow('nicht mehr gültig');
    expect(await rows('BookingRequest')).toEqual([]);
  });

  test('is mailed once for a double click, and a second one takes over from the first', async () => {
    const email = 'zweimal@example.org';
    const [first] = await Promise.all([request({ email }), request({ email })]);
    expect(await mailsTo({ email })).toHaveLength(1);
    const second = await request({ email, numberOfGuests: 3 });
    const third = await request({ email, numberOfGuests: 1 });

    await view(first);
    expect(await accept(second)).toMatchObject({ stage: 'BOOKED', numberOfGuests: 3 });
    expect((await view(first)).requestAnswer).toContain('anderen Buchungslink');
    expect((await view(third)).requestAnswer).toContain('schon eine Buchung');
    await wait(120);
    expect(await enquiriesOf(first)).toEqual([]);
  });
});

describe('a crowd', () => {
  test('of twenty racing for one week gives one booking and nineteen clear answers', async () => {
    const guests = await Promise.all(Array.from({ length: 20 }, () => request()));
    const pages = await Promise.all(
      guests.map(async (guest) => {
        const page = await view(guest);
        return page.offer ? accept(guest, { fingerprint: page.offer.fingerprint }) : page;
      }),
    );

    const losers = guests.filter((_, index) => pages[index].stage !== 'BOOKED');
    expect(losers).toHaveLength(19);
    expect(pages.filter((page) => /vergeben.*Anfrage/.test(page.requestAnswer))).toHaveLength(19);
    for (const loser of losers) expect(await enquiriesOf(loser)).toHaveLength(1);
    expect(await rows('Booking')).toMatchObject([{ status: 'CONFIRMED' }]);
    expect(await rows('Occupancy')).toMatchObject([{ entries: [{ kind: 'BOOKING' }] }]);
  });

  test('without a mailbox holds no night, uses up nobody’s day, and is not lost', async () => {
    const script = [];
    for (let n = 0; n < 10; n++) script.push(await request(week(n % 5), '203.0.113.9'));
    await expect(request({}, '203.0.113.9')).rejects.toThrow('sehr viele Anfragen');
    expect(await taken()).toEqual([]);
    expect(await rows('Booking')).toEqual([]);
    expect((await accept(await request())).stage).toBe('BOOKED');

    await wait(61);
    await wait(15);
    for (const asked of script)
      expect(await enquiriesOf(asked)).toEqual([expect.stringContaining('nicht geöffnet')]);
    expect(await mailsTo(script[0])).toHaveLength(1);
  });

  test('cannot have one stranger mailed more than three times a day', async () => {
    const email = 'fremd@example.org';
    const results = [];
    for (let n = 0; n < 5; n++) results.push((await request({ email, ...week(n) })).linkSent);
    expect(results).toEqual([true, true, true, false, false]);
    expect(await mailsTo({ email })).toHaveLength(3);
    expect(await enquiriesOf({ email })).toHaveLength(2);
  });

  test('gets three offers a day, and then makes enquiries', async () => {
    const guests = await Promise.all([0, 1, 2, 3].map((n) => request(week(n))));
    const pages = await Promise.all(guests.map((guest) => view(guest)));
    expect(pages.filter(({ stage }) => stage === 'OFFERED')).toHaveLength(3);
    expect(await taken()).toHaveLength(3);
    const late = await request(week(4));
    expect(late).toMatchObject({ linkSent: false, answer: expect.stringContaining('Anfrage') });
    expect(await enquiriesOf(late)).toEqual([expect.stringContaining('schon 3 Sofortbuchungen')]);
  });
});

describe('an address', () => {
  test('has one unpaid booking at a time, however it is spelled, and only its owner learns that', async () => {
    await accept(await request({ email: 'eins@example.org' }));
    const second = await request({ email: 'eins+zwei@example.org', ...week(1) });
    expect(second).toMatchObject({ linkSent: true, answer: null });
    expect((await view(second)).requestAnswer).toContain('nicht angezahlt');
    expect(await taken()).toEqual([JULY]);

    await desk.pay((await rows('Booking'))[0], 'DEPOSIT', 249.9);
    const third = await request({ email: 'eins@example.org', ...week(2) });
    expect((await accept(third)).stage).toBe('BOOKED');
  });

  test('of a known guest, typed by a stranger, reveals and changes nothing', async () => {
    await saveSetting('priceRules', { returningPercent: 10 });
    onTestFinished(() => saveSetting('priceRules', { returningPercent: 0 }));
    const known = await desk.addContact(ADDRESS);
    await desk.book('2030-07-06', '2030-07-13', { contactId: known.id, agreedPrice: 700 });
    const { lastActivityAt, updatedAt, revision, communicationCount, ...before } =
      await contactOf(known);

    const [typed, other] = [
      await request({ email: known.email, shownTotalCents: 88_200 }),
      await request(),
    ];
    expect([typed.linkSent, typed.answer]).toEqual([other.linkSent, other.answer]);
    expect(typed.mail.text.replace(typed.token, '')).toBe(other.mail.text.replace(other.token, ''));
    expect(await contactOf(known)).toMatchObject(before);
    expect((await contactOf(known)).checkInDate).toBeUndefined();

    expect(await view(typed)).toMatchObject({
      offer: { address: ADDRESS, message: null },
      price: { discountCents: 8330 },
    });
  });
});

describe('a request becomes an enquiry, and the guest is told,', () => {
  const switchOff = () => saveSetting('instantBooking', { enabled: false });
  const takeNights = () => desk.book('2031-07-08', '2031-07-15');
  const failPortal = (portal) => portal.serve((response) => response.writeHead(503).end());
  const bookOnPortal = (portal) => portal.serve(feedOf(['2031-07-08', '2031-07-15']));
  const CHANGES = [
    ['the hosts switch it off', switchOff, 'persönlich'],
    ['the hosts let the nights', takeNights, 'vergeben'],
    ['a portal lets the nights', bookOnPortal, 'vergeben'],
    ['a portal cannot be read', failPortal, 'nicht sicher prüfen'],
  ];

  async function expectEnquiry(guest, answer, reason) {
    expect(answer).toContain(reason);
    expect((await mailsTo(guest)).at(-1).text).toContain(reason);
    expect((await contactOf(guest)).awaitingReplySince).toBeDefined();
    expect(await enquiriesOf(guest)).toHaveLength(1);
    expect(await taken()).not.toContain(JULY);
  }

  test.each(CHANGES)('if %s before it is sent', async (_, change, reason) => {
    await change(await connectPortal());
    await wait(6);
    const guest = await request();
    expect(guest.token).toBeUndefined();
    await expectEnquiry(guest, guest.answer, reason);
  });

  test.each(CHANGES)('if %s before its link is opened', async (_, change, reason) => {
    const portal = await connectPortal();
    const guest = await request();
    await change(portal);
    await expectEnquiry(guest, (await view(guest)).requestAnswer, reason);
  });

  test.each(CHANGES)('if %s while its form is open', async (_, change, reason) => {
    const portal = await connectPortal();
    const guest = await request();
    const { fingerprint } = (await view(guest)).offer;
    // The hosts can do neither to an offer that holds its nights.
    if (change === switchOff || change === takeNights) await wait(31);
    await change(portal);
    await expect(accept(guest, { fingerprint })).rejects.toThrow(reason);
    await expectEnquiry(guest, (await view(guest)).requestAnswer, reason);
  });

  test('if its link cannot be mailed, and the link works once it gets through', async () => {
    await backend.fail({ service: 'ses', status: 429, code: 'TooManyRequestsException' });
    const guest = await request();
    expect(guest).toMatchObject({
      linkSent: false,
      answer: expect.stringContaining('verschicken'),
    });
    expect(await enquiriesOf(guest)).toHaveLength(1);

    await backend.clearFaults();
    await backend.runSchedule('outbox');
    const [, token] = /\/gast\/(\w+)/.exec((await mailsTo(guest))[0].text);
    expect((await accept({ token })).stage).toBe('BOOKED');
  });

  test('if a restore is unfinished', async () => {
    await backend.table('Upkeep').put({ id: 'restore', findings: [] });
    const guest = await request();
    await backend.table('Upkeep').remove({ id: 'restore' });
    expect(guest).toMatchObject({ linkSent: false, answer: expect.stringContaining('Anfrage') });
    await wait(1);
    expect(await enquiriesOf(guest)).toEqual([expect.stringContaining('Sicherung')]);
  });
});

test('an offer points out a price that is no longer the calendar’s, and keeps its own while it holds', async () => {
  const guest = await request({ shownTotalCents: 88_200 });
  await saveSetting('priceRules', { lengthDiscounts: [{ fromNights: 7, percent: 10 }] });
  const page = await view(guest);
  await saveSetting('priceRules', { lengthDiscounts: [] });
  await saveSetting('instantBooking', { enabled: false });

  expect(page.offer.message).toContain('882,00');
  // The terms name the discounts, so the guest must see them again. The price stays.
  await expect(accept(guest, { fingerprint: page.offer.fingerprint })).rejects.toThrow('[STALE]');
  expect(await accept(guest)).toMatchObject({ stage: 'BOOKED', price: { totalCents: 79_870 } });
});

test('a guest who declines is not passed on, and an erased one’s link is dead', async () => {
  const [declining, erased] = [await request(), await request(week(1))];
  await view(declining);
  await visitor.call('answerOffer', { input: { token: declining.token, accept: false } });
  await admin.call('deleteContact', { input: { id: (await contactOf(erased)).id } });
  await wait(61);

  expect([...(await enquiriesOf(declining)), ...(await enquiriesOf(erased))]).toEqual([]);
  await expect(view(erased)).rejects.toThrow('nicht mehr gültig');
  expect(await taken()).toEqual([]);
});
