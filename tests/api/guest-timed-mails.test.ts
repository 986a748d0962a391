import { expect, test } from 'vitest';
import { addDays } from '#domain/days/day';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { TIMED_MAILS } from '#domain/timed-mails/timed-mail-kinds';
import { useBackend } from '../support/backend';
import { offerDesk } from '../support/offers';

const backend = await useBackend({ now: '2031-03-03T09:00:00Z' });
const { admin } = backend;
const desk = offerDesk(backend);
const { offer, accept, book, addContact, mailsTo, statusOf } = desk;
await desk.openBankAccount();

const switchOn = () =>
  desk.saveSetting('guestMails', {
    accessInformation: 'Code 4711',
    ...Object.fromEntries(
      Object.keys(TIMED_MAILS).map((kind) => [
        kind,
        { ...GUEST_MAILS_SETTING.defaults[kind], enabled: true },
      ]),
    ),
  });

const goTo = (day) => backend.setClock(`${day}T09:00:00Z`);
const run = () => backend.runSchedule('offers');
const subjectsTo = async (contact) => (await mailsTo(contact)).map(({ subject }) => subject);

async function bookFor(from, to, input) {
  const contact = await addContact();
  return { ...(await book(from, to, { contactId: contact.id, ...input })), contact };
}

test('no timed mail goes out until the hosts switch it on', async () => {
  const { contact } = await bookFor('2031-03-05', '2031-03-07', { confirmedOn: '2031-02-28' });
  await run();
  expect(await mailsTo(contact)).toEqual([]);
  await switchOn();
  await run();
  expect(await mailsTo(contact)).toHaveLength(2);
});

test('a whole booking gets each mail exactly once, though every run happens twice', async () => {
  await switchOn();
  const sent = await offer('2031-04-19', '2031-04-22');
  await accept(sent);
  const muted = await bookFor('2031-04-16', '2031-04-19', { mailsMuted: true });
  const cancelled = await bookFor('2031-04-22', '2031-04-24');
  await admin.call('cancelBooking', { input: { id: cancelled.id } });
  const pay = (kind, amount, paidOn) =>
    admin.call('recordPayment', {
      input: { bookingId: sent.id, kind, amount, paidOn, method: 'BANK_TRANSFER' },
    });

  const log = [];
  const statuses = new Set();
  for (let day = '2031-03-03'; day <= '2031-04-28'; day = addDays(day, 1)) {
    await goTo(day);
    if (day === '2031-03-14') await pay('DEPOSIT', 98.1, day);
    if (day === '2031-03-20') await pay('FINAL', 228.9, day);
    await Promise.all([run(), run()]);
    for (const subject of (await subjectsTo(sent.contact)).slice(log.length))
      log.push([day, subject]);
    statuses.add(await statusOf(sent.contact));
  }

  expect(log).toEqual([
    ['2031-03-03', 'Ihr Angebot für die Lüttje Koje, 19.04.2031 – 22.04.2031'],
    ['2031-03-03', 'Ihre Buchungsbestätigung für die Lüttje Koje, 19.04.2031 – 22.04.2031'],
    ['2031-03-12', 'Ihre Anzahlung für die Lüttje Koje'],
    ['2031-03-14', 'Ihre Anzahlung ist angekommen'],
    ['2031-03-17', 'Die Restzahlung für Ihren Urlaub in der Lüttje Koje'],
    ['2031-03-20', 'Ihre Zahlung ist angekommen'],
    ['2031-04-16', 'Ihre Anreise am 19.04.2031'],
    ['2031-04-23', 'Schön, dass Sie da waren'],
  ]);
  const texts = (await mailsTo(sent.contact)).map(({ text }) => text);
  expect(texts[2]).toMatch(/Sie war am 10\.03\.2031 fällig.*98,10\s€.*DE89 3704/s);
  expect(texts[4]).toMatch(/228,90\s€ offen, fällig am 20\.03\.2031/);
  expect(texts[6]).toContain('Code 4711');
  expect(texts.join()).not.toContain('{{');
  const timeline = await admin.list('communicationsByContact', { contactId: sent.contact.id });
  expect(
    timeline.filter(({ type }) => type === 'EMAIL_SENT').map(({ subject }) => subject),
  ).toEqual(log.map(([, subject]) => subject));
  expect([...statuses]).toEqual(['GEBUCHT', 'GAST']);
  expect([await mailsTo(muted.contact), await mailsTo(cancelled.contact)]).toEqual([[], []]);
});

test('a failed mail is made up for, a moved booking gets its own, and a revoked link stays out', async () => {
  await switchOn();
  await goTo('2031-06-01');
  const booking = await bookFor('2031-06-03', '2031-06-06', { source: 'AIRBNB' });
  await backend.fail({ service: 'ses', status: 400, code: 'MessageRejected', times: 1 });
  await run();
  expect(await mailsTo(booking.contact)).toEqual([]);
  await run();

  await desk.link(booking, 'REVOKE');
  await desk.update(booking, { checkInDate: '2031-06-04' });
  await run();
  const mails = await mailsTo(booking.contact);
  expect(mails.map(({ subject, text }) => [subject, text.includes('/gast/')])).toEqual([
    ['Ihre Anreise am 03.06.2031', true],
    ['Ihre Anreise am 04.06.2031', false],
  ]);
});

test('whoever takes a booking over gets its arrival mail too, and nobody gets it twice', async () => {
  await switchOn();
  await goTo('2031-07-01');
  const booking = await bookFor('2031-07-03', '2031-07-06', { source: 'AIRBNB' });
  await run();
  await desk.link(booking, 'REVOKE');
  const successor = await addContact();
  for (const { id: contactId } of [successor, booking.contact, successor]) {
    await desk.update(booking, { contactId });
    await run();
    await run();
  }
  expect(await subjectsTo(booking.contact)).toEqual(['Ihre Anreise am 03.07.2031']);
  const texts = (await mailsTo(successor)).map(({ text }) => text);
  expect(texts).toEqual([expect.stringContaining('Code 4711')]);
  expect(texts[0]).toContain('/gast/');
});

test('an index that lags behind a cancellation causes no mail', async () => {
  await switchOn();
  await goTo('2031-08-01');
  const booking = await bookFor('2031-08-03', '2031-08-06');
  await backend.lagIndexes(true);
  await admin.call('cancelBooking', { input: { id: booking.id } });
  await run();
  expect(await mailsTo(booking.contact)).toEqual([]);
});

test('a second stay makes a regular, and what the hosts set afterwards stays', async () => {
  await goTo('2031-10-01');
  const { contact } = await bookFor('2030-10-01', '2030-10-05', {
    agreedPrice: 400,
    status: 'COMPLETED',
  });
  await book('2031-10-01', '2031-10-05', { contactId: contact.id, mailsMuted: true });
  await run();
  expect(await statusOf(contact)).toBe('STAMMGAST');

  await admin.call('updateContact', { input: { id: contact.id, status: 'INAKTIV' } });
  await goTo('2031-10-02');
  await run();
  expect(await statusOf(contact)).toBe('INAKTIV');
  expect(await mailsTo(contact)).toEqual([]);
});
