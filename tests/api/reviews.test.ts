import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';

const START = '2031-05-10T08:00:00Z';
const backend = await useBackend({ now: START });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
beforeEach(() => desk.startOver(START));

const WORDS = { rating: 4, name: 'Familie M.', text: 'Ruhig und gemütlich.', mayPublish: true };
const write = ({ token }, changes = {}) =>
  visitor.call('saveGuestReview', { input: { token, ...WORDS, ...changes } });
const view = ({ token }) => visitor.call('getGuestReview', { token });
const withdraw = ({ token }) => visitor.call('withdrawGuestReview', { token });
const stored = ({ id }) => admin.call('getReview', { id });
const published = () => visitor.list('listPublishedReviews');
const waiting = async () =>
  (await editor.list('waitingReviews', { listKey: 'ALL' })).map(({ id }) => id);
const moderate = async ({ id, wordingId }, changes, host = editor) =>
  host.call('moderateReview', {
    input: { id, wordingId: wordingId ?? (await stored({ id })).wordingId, ...changes },
  });

async function stay(checkIn = '2031-05-02', checkOut = '2031-05-09') {
  const contact = await desk.addContact();
  const booking = await desk.book(checkIn, checkOut, { contactId: contact.id });
  return { ...(await desk.link(booking)), contact, booking };
}

test('a review can be written from the day of departure, and not for a cancelled stay', async () => {
  const [here, cancelled] = [
    await stay('2031-05-08', '2031-05-11'),
    await stay('2031-04-01', '2031-04-05'),
  ];
  await admin.call('cancelBooking', { input: { id: cancelled.id } });
  for (const guest of [here, cancelled]) {
    expect((await view(guest)).mayReview).toBe(false);
    await expect(write(guest)).rejects.toThrow('nach der Abreise');
  }
  await expect(write({ token: 'unknown' })).rejects.toThrow('[NOT_FOUND]');

  await backend.setClock('2031-05-11T09:00:00Z');
  for (const wrong of [{ rating: 0 }, { rating: 6 }, { name: ' ' }, { text: 'x'.repeat(2001) }])
    await expect(write(here, wrong)).rejects.toThrow('[INVALID]');
  expect((await write(here)).review).toMatchObject({ ...WORDS, isPublished: false });
  await withdraw(here);
});

test('only the wording that the hosts published is public, and it leads back to nobody', async () => {
  const guest = await stay();
  await write(guest);
  expect([await published(), await waiting()]).toEqual([[], [guest.id]]);
  expect(await backend.table('OutboxEntry').all()).toContainEqual(
    expect.objectContaining({ kind: 'NOTICE', bookingId: guest.id }),
  );

  const first = await moderate(guest, { isPublished: true, answer: 'Danke!' });
  await write(guest);
  const [copy] = await backend.table('PublishedReview').all();
  expect(copy).toMatchObject({ text: WORDS.text, stayMonth: '2031-05', answer: 'Danke!' });
  for (const secret of [guest.id, guest.contact.id, guest.token, guest.contact.lastName])
    expect(JSON.stringify(copy)).not.toContain(secret);
  expect(await waiting()).toEqual([]);

  await write(guest, { text: 'Doch nicht so ruhig.' });
  expect([await published(), await waiting()]).toEqual([[], [guest.id]]);
  await expect(moderate(first, { isPublished: true })).rejects.toThrow('inzwischen geändert');
  await moderate(guest, { isPublished: true });
  await moderate(guest, { answer: '' });
  expect(await published()).toMatchObject([{ text: 'Doch nicht so ruhig.', answer: null }]);

  expect((await withdraw(guest)).review).toBeNull();
  expect([await published(), await stored(guest)]).toEqual([[], null]);
  await write(guest, { text: 'Ganz neu.' });
  await expect(moderate(first, { isPublished: true, version: 1 })).rejects.toThrow('[CONFLICT]');
  await admin.call('deleteReview', { id: guest.id });
  expect(await waiting()).toEqual([]);
});

test('without consent a review is only answered, by mail once if an admin says so', async () => {
  const guest = await stay();
  await write(guest, { mayPublish: false });
  await expect(moderate(guest, { isPublished: true })).rejects.toThrow('nicht zugestimmt');
  const answer = { answer: 'Das tut uns leid.', notifyGuest: true };
  await expect(moderate(guest, answer)).rejects.toThrow('[FORBIDDEN]');
  await moderate(guest, answer, admin);
  await moderate(guest, answer, admin);
  expect(await desk.mailsTo(guest.contact)).toMatchObject([
    { text: expect.stringContaining(answer.answer) },
  ]);
  expect((await view(guest)).review.answer).toBe(answer.answer);
  expect([await published(), await waiting()]).toEqual([[], []]);
});

test('a review stays its author’s when the booking passes on, and goes with a deleted one', async () => {
  const guest = await stay();
  await write(guest);
  await moderate(guest, { isPublished: true });
  await desk.update(guest.booking, { contactId: (await desk.addContact()).id });
  const other = await desk.link(guest.booking);
  expect(await withdraw(other)).toMatchObject({ mayReview: false, review: null });
  await expect(write(other)).rejects.toThrow('[INVALID]');

  const { url } = await admin.call('exportContact', { id: guest.contact.id });
  const files = unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
  expect(strFromU8(files['auskunft.txt'])).toContain(`Bewertung: ${WORDS.text}`);
  expect(await published()).toHaveLength(1);
  await admin.call('deleteBooking', { input: { id: guest.id } });
  expect([await published(), await stored(guest)]).toEqual([[], null]);
});

test('a key code in a review reaches neither editors nor the site', async () => {
  await desk.saveSetting('guestMails', { accessInformation: 'Schlüsselkasten: 473911' });
  const guest = await stay();
  await write(guest, { text: 'Mit dem Code 473911 kamen wir gut hinein.' });
  const review = await moderate(guest, { isPublished: true });
  const [copy] = await published();
  expect([review.text, copy.text]).toEqual(
    Array(2).fill(expect.stringMatching(/^Mit dem Code \D+$/)),
  );
  await withdraw(guest);
});

test('the hosts’ own thanks mail asks for a review, unless there is one', async () => {
  const body = 'Danke, {{vorname}}!\n\nViele Grüße';
  await desk.saveSetting('guestMails', { thanks: { enabled: true, days: 2, body } });
  const [silent, quick] = [
    await stay('2031-05-02', '2031-05-07'),
    await stay('2031-05-08', '2031-05-10'),
  ];
  await write(quick);
  for (const time of [START, '2031-05-12T08:00:00Z']) {
    await backend.setClock(time);
    await backend.runSchedule('offers');
  }
  const [[asking], [thanking]] = [
    await desk.mailsTo(silent.contact),
    await desk.mailsTo(quick.contact),
  ];
  expect(asking.text).toMatch(new RegExp(`Bewertung.*/gast/${silent.token}\\s+Viele Grüße`, 's'));
  expect(thanking.text).not.toContain('Bewertung');
});
