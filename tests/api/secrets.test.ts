import { describe, expect, test } from 'vitest';
import { MASK } from '#domain/secrets/mask-secrets';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { useBackend } from '../support/backend';
import { everythingAnEditorReads, leaks } from '../support/editors-view';
import { composeMail } from '../support/mime';
import { IBAN, offerDesk } from '../support/offers';
import { feedOf, startPortal } from '../support/portal';

const backend = await useBackend({ now: '2031-03-03T09:00:00Z' });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const change = (operation, input) => admin.call(operation, { input });
const receive = async (fields) => backend.receiveMail(await composeMail(fields));
const mailWith = async (subject) =>
  (await admin.list('listContactCommunications')).find((mail) => mail.subject === subject);

describe('an editor', () => {
  test("finds no link's token, key code or Wi-Fi password, however they came in", async () => {
    const { arrival } = GUEST_MAILS_SETTING.defaults;
    await desk.saveSetting('guestMails', {
      accessInformation: 'Am Kasten 86420 drehen. Ins WLAN mit MoeweImWind77',
      arrival: { ...arrival, enabled: true, subject: 'Anreise: {{zugang}}' },
    });
    const offer = await desk.offer('2031-03-05', '2031-03-09');
    await desk.accept(offer);
    await backend.runSchedule('offers');
    const sent = (await desk.mailsTo(offer.contact)).find(({ text }) => text.includes('86420'));
    const secrets = [offer.token, '86420', 'MoeweImWind77'];
    for (const secret of secrets) expect(sent.text).toContain(secret);
    await desk.saveSetting('guestMails', { accessInformation: 'Neu ab heute: 97531' });
    secrets.push('97531');

    const pasted = `${backend.origin}/gast/${offer.token} oder 86420, 97531 und MoeweImWind77`;
    const from = offer.contact.email;
    const quoted = sent.text.replace(/(.{50})/g, '$1\n').replace(/^/gm, '> ');
    const forwarded = await composeMail({ text: pasted, encoding: 'base64' });
    await receive({ from, subject: 'Re: 86420', text: `Danke!\n\n${quoted}`, html: sent.html });
    await receive({ subject: 'Fwd', attachments: [{ filename: 'a.eml', content: forwarded }] });
    await receive({ text: `${'Moin! '.repeat(20_000)}${pasted}`, encoding: 'base64' });
    await receive({ subject: 'Notiz', attachments: [{ filename: '86420.txt', content: pasted }] });
    await receive({ from, attachments: [{ filename: 'Seite.pdf', content: pasted }] });
    await receive({ text: pasted, headers: { 'X-SES-Virus-Verdict': 'FAIL' } });
    await visitor.call('submitEnquiry', {
      input: {
        firstName: 'Max',
        lastName: 'Muster',
        email: from,
        message: pasted,
      },
    });
    const contactId = offer.contact.id;
    await change('saveContactCommunication', { contactId, type: 'NOTE', content: pasted });
    await change('updateContact', { id: contactId, notes: pasted });
    await change('updateBooking', { id: offer.id, notes: pasted, specialRequests: pasted });
    await change('recordPayment', {
      bookingId: offer.id,
      kind: 'DEPOSIT',
      amount: 1,
      method: 'BANK_TRANSFER',
      paidOn: '2031-03-03',
      notes: pasted,
    });
    await change('createBlackoutDay', {
      startDate: '2031-08-01',
      endDate: '2031-08-02',
      reason: 'OTHER',
      description: pasted,
    });
    await admin.call('sendEmailMutation', { to: from, subject: 'Nochmals 86420', message: pasted });

    expect((await desk.mailsTo(offer.contact)).at(-1).text).toContain(pasted);
    expect(await editor.list('listSpamCommunications')).toHaveLength(1);
    const texts = await everythingAnEditorReads(backend);
    expect(leaks(texts, secrets)).toEqual([]);
    const masked = texts.filter((text) => text.includes(MASK)).map((text) => text.split(' ')[0]);
    expect(new Set(masked).size).toBe(8);

    const { id } = await mailWith(`Re: ${MASK}`);
    const original = await fetch(await admin.call('getMailFileUrl', { id }));
    expect(await original.text()).toContain('86420');
  });

  test("still opens an enquirer's picture, a harmless text and their original", async () => {
    const attachments = ['Hund.jpg', 'Fragen.txt'].map((filename) => ({
      filename,
      content: 'Wau',
    }));
    await receive({ subject: 'Mit Hund', attachments });
    const { id } = await mailWith('Mit Hund');
    for (const attachment of [null, 0, 1]) await editor.call('getMailFileUrl', { id, attachment });
  });

  test('loses sight of a code that a note named before it became one, and no form goes stale', async () => {
    const before = await desk.addContact({ notes: 'Ab Mai nehmen wir 24680.' });
    await desk.saveSetting('guestMails', { accessInformation: 'Code 24680' });
    await backend.runSchedule('secrets');
    expect(await editor.call('getContact', { id: before.id })).toEqual({
      ...before,
      notes: `Ab Mai nehmen wir ${MASK}.`,
    });
  });

  test("reads no code in a portal's stay, which is still known when its id changes", async () => {
    await desk.saveSetting('guestMails', { accessInformation: 'Code 75319' });
    const portal = await startPortal();
    const serve = () => portal.serve(feedOf(['2031-12-01', '2031-12-08', 'Reserved, mit 75319']));
    serve();
    await change('saveCalendarFeed', { name: 'Airbnb', url: portal.url });
    const [stay] = await editor.list('listImportedStays');
    serve();
    await backend.advanceClock({ minutes: 20 });
    await backend.runSchedule('calendars');
    portal.stop();
    expect(portal.requests()).toBe(2);
    expect(await editor.list('listImportedStays')).toMatchObject([
      { id: stay.id, kind: 'RESERVATION', summary: `Reserved, mit ${MASK}` },
    ]);
  });

  test('loses sight of a code that was changed before there was a list', async () => {
    const { id: contactId } = await desk.addContact({ notes: 'Kam mit 13579 nicht hinein.' });
    await backend.table('ContactCommunication').put({
      ...{ id: 'old', contactId, type: 'EMAIL_SENT', direction: 'OUTBOUND', isAutomatic: true },
      ...{ createdAt: '2030-01-01T00:00:00.000Z', updatedAt: '2030-01-01T00:00:00.000Z' },
      content: 'Moin,\n\nder Kasten öffnet mit 13579, das WLAN mit AltesNetz2019.',
    });
    const found = async () =>
      leaks(await everythingAnEditorReads(backend), ['13579', 'AltesNetz2019']);
    expect(await found()).toHaveLength(2);
    await backend.runSchedule('secrets');
    expect(await found()).toEqual([]);
  });
});

describe('a recipient whom an editor has changed', () => {
  const byEditor = (operation, input) => editor.call(operation, { input });
  const unsentTo = async ({ id }) =>
    (await admin.list('listOutboxEntries')).filter((row) => row.contactId === id && row.openSince);
  const resend = ({ id }) => admin.call('resendMail', { id });
  async function bookedGuest(...stay) {
    const guest = await desk.addContact();
    return { guest, booking: await desk.book(...stay, { contactId: guest.id }) };
  }

  test('gets no link or key code until an admin confirms the address, and plain mails at once', async () => {
    const { arrival } = GUEST_MAILS_SETTING.defaults;
    await desk.saveSetting('guestMails', {
      accessInformation: 'Code 86420',
      arrival: { ...arrival, enabled: true },
    });
    const { guest, booking } = await bookedGuest('2031-03-04', '2031-03-05');
    const email = 'umgeleitet@example.org';
    await byEditor('updateContact', { id: guest.id, email });
    const saved = await byEditor('updateBooking', {
      ...{ id: booking.id, numberOfGuests: 1, notifyGuest: true },
    });
    expect(saved.notices).toEqual([expect.stringContaining('die Adresse bestätigt')]);
    for (const schedule of ['offers', 'outbox', 'offers']) await backend.runSchedule(schedule);
    await admin.call('sendEmailMutation', { to: email, subject: 'Code', message: 'Er ist 86420' });
    await admin.call('sendEmailMutation', { to: email, subject: 'Moin', message: 'Bis bald' });
    expect(await desk.mailsTo({ email })).toMatchObject([{ subject: 'Moin' }]);

    const held = await unsentTo(guest);
    expect(held).toHaveLength(3);
    for (const entry of held) expect(await resend(entry)).toMatchObject({ state: 'SENT' });
    expect((await desk.link(booking, 'MAIL')).notices).toEqual([]);
    expect(await desk.mailsTo({ email })).toHaveLength(5);
  });

  test('gets none by having a booking moved to them, unless an admin moved it', async () => {
    const { booking } = await bookedGuest('2031-09-01', '2031-09-08');
    const [first, second] = [await desk.addContact(), await desk.addContact()];
    await byEditor('updateBooking', { id: booking.id, contactId: first.id, notifyGuest: true });
    await change('updateBooking', { id: booking.id, contactId: second.id, notifyGuest: true });
    expect(await desk.mailsTo(first)).toEqual([]);
    expect(await desk.mailsTo(second)).toHaveLength(1);
  });

  test('gets none by a later try, and an admin confirms only the address that they saw', async () => {
    const { guest, booking } = await bookedGuest('2031-10-01', '2031-10-08');
    await backend.fail({ service: 'ses', status: 400, code: 'TooManyRequestsException' });
    await desk.link(booking, 'MAIL');
    await backend.clearFaults();
    const [entry] = await unsentTo(guest);
    const [first, second] = [{ email: 'eins@example.org' }, { email: 'zwei@example.org' }];

    await byEditor('updateContact', { id: guest.id, ...first });
    await backend.runSchedule('outbox');
    await byEditor('updateContact', { id: guest.id, ...second });
    expect(await resend(entry)).toMatchObject({ state: 'FAILED' });
    expect([await desk.mailsTo(first), await desk.mailsTo(second)]).toEqual([[], []]);
    expect(await unsentTo(guest)).toMatchObject([{ address: second.email }]);
    expect(await resend(entry)).toMatchObject({ state: 'SENT' });
  });
});

test("an offer that passes to another guest leaves the first one's message behind", async () => {
  const offer = await desk.offer('2031-06-01', '2031-06-08', { message: 'Gute Besserung!' });
  await change('updateBooking', { id: offer.id, notes: 'Bleibt beim selben Gast' });
  expect((await desk.view(offer)).offer.message).toBe('Gute Besserung!');
  const { id: contactId } = await desk.addContact();
  await editor.call('updateBooking', { input: { id: offer.id, contactId } });
  expect(await desk.view(await desk.link(offer))).toMatchObject({
    stage: 'OFFERED',
    offer: { message: null },
  });
});

describe('where notices, replies and money go', () => {
  const [OLD, NEW] = ['bisher@example.org', 'neu@example.net'];
  const byEditor = (value) =>
    editor.call('saveSetting', {
      input: { settingKey: 'hosts', settingValue: JSON.stringify(value) },
    });
  async function announced(settingKey, value) {
    await backend.clearMailbox();
    await desk.saveSetting(settingKey, value);
    return (await backend.mails()).map(({ recipients, text }) => [recipients.join(), text]);
  }

  test("is not an editor's to change, who still saves the hosts' other details", async () => {
    expect(await announced('hosts', { email: OLD })).toEqual([]);
    for (const email of [NEW, '']) await expect(byEditor({ email })).rejects.toThrow('[FORBIDDEN]');
    await byEditor({ email: OLD, phone: '04971 1234' });
    expect(await backend.mails()).toEqual([]);
  });

  test('is announced to the old address, with the old and new values and their author', async () => {
    await desk.saveSetting('hosts', { email: OLD });
    await desk.openBankAccount();
    const other = 'DE02120300000000202051';
    expect(await announced('bankAccount', { iban: other })).toEqual([
      [OLD, expect.stringContaining(`bisher ${IBAN}, jetzt ${other}\nGeändert von: admin@`)],
    ]);
    expect(await announced('bankAccount', { iban: other })).toEqual([]);
    expect(await announced('hosts', { email: NEW })).toEqual([[OLD, expect.stringContaining(NEW)]]);
  });

  test('is announced to every old channel when notifications are redirected', async () => {
    await desk.saveSetting('hosts', { email: OLD });
    const first = await announced('notifications', { email: NEW, ntfyTopic: 'erstes-thema-123' });
    expect(first.map(([to]) => to)).toEqual([OLD]);
    const second = await announced('notifications', { email: '', ntfyTopic: 'zweites-thema-456' });
    expect(second.map(([to]) => to).sort()).toEqual([OLD, NEW]);
    expect(await backend.pushes()).toMatchObject([{ topic: 'erstes-thema-123' }]);
    expect(JSON.stringify([second, await backend.pushes()])).not.toContain('zweites-thema');
  });

  test('is announced later when mail is down at the time', async () => {
    await desk.saveSetting('hosts', { email: OLD });
    await backend.fail({ service: 'ses', status: 400, code: 'TooManyRequestsException' });
    expect(await announced('hosts', { email: NEW })).toEqual([]);
    await backend.clearFaults();
    await backend.advanceClock({ minutes: 20 });
    await backend.runSchedule('outbox');
    expect(await desk.mailsTo({ email: OLD })).toHaveLength(1);
  });
});
