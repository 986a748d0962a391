import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { useBackend } from '../support/backend';
import { pdfPages } from '../support/invoices';
import { bounceOf, composeMail } from '../support/mime';
import { offerDesk } from '../support/offers';

const NOW = '2031-03-03T09:00:00Z';
const backend = await useBackend({ now: NOW });
const { admin, editor, visitor } = backend;
const desk = offerDesk(backend);
const { offer, accept, addContact, mailsTo } = desk;

const JULY = ['2031-07-03', '2031-07-10'];
const HOSTS = 'gastgeber@example.org';
await desk.saveSetting('hosts', { names: 'Familie Beispiel', email: HOSTS, phone: '04931 12345' });

const refuseMail = () => backend.fail({ service: 'ses', status: 400, code: 'MessageRejected' });
const unsent = () => editor.list('openOutboxEntries', { listKey: 'ALL' });
const bounced = () => editor.list('mailsByProblem', { mailProblem: 'UNDELIVERED' });
const subjectsTo = async (email) => (await mailsTo({ email })).map(({ subject }) => subject);
const reply = ({ email }, args) =>
  admin.call('sendEmailMutation', { to: email, subject: 'Moin', message: 'Text', ...args });
const change = async ({ id }, input) =>
  admin.call('updateContact', {
    input: { id, version: (await admin.call('getContact', { id })).version, ...input },
  });

async function recover(schedule = 'outbox') {
  await backend.clearFaults();
  await backend.runSchedule(schedule);
}

async function enquire(email, source = '203.0.113.1') {
  const input = { firstName: 'Erika', lastName: 'Muster', email, message: randomUUID() };
  await visitor.from(source).call('submitEnquiry', { input });
  return (await backend.table('Contact').all()).find((contact) => contact.email === email);
}

beforeEach(async () => {
  await desk.startOver(NOW);
  for (const model of ['OutboxEntry', 'OutboxLetter', 'Counter']) {
    const table = backend.table(model);
    await Promise.all((await table.all()).map(({ id }) => table.remove({ id })));
  }
});

describe('a mail that had to wait', () => {
  test('is an answer to the guest only once it is sent, and then goes to the corrected address', async () => {
    const contact = await enquire('tipfehler@example.net');
    const waitsSince = async () =>
      (await admin.call('getContact', { id: contact.id })).awaitingReplySince;
    await refuseMail();
    expect(await reply(contact)).toMatchObject({ success: false, unsent: 'WAITING' });
    expect(await waitsSince()).not.toBeNull();
    await change(contact, { email: 'richtig@example.net' });
    await recover();
    expect(await subjectsTo('richtig@example.net')).toEqual(['Moin']);
    expect([await waitsSince(), await unsent()]).toEqual([null, []]);
  });

  test('gives way to the same draft with other words', async () => {
    const [contact, requestId] = [await addContact(), randomUUID()];
    await refuseMail();
    await reply(contact, { subject: 'Erste Fassung', requestId });
    await backend.clearFaults();
    await reply(contact, { subject: 'Zweite Fassung', requestId });
    await recover();
    expect([await subjectsTo(contact.email), await unsent()]).toEqual([['Zweite Fassung'], []]);
  });

  test.each([
    [
      'withdrawn',
      ({ id }) => admin.call('closeOffer', { input: { bookingId: id, outcome: 'WITHDRAWN' } }),
    ],
    ['moved', (sent) => desk.update(sent, { checkOutDate: '2031-07-11' })],
    [
      'given to someone else',
      async (sent) => desk.update(sent, { contactId: (await addContact()).id }),
    ],
    ['without its link', (sent) => desk.link(sent, 'REVOKE')],
    ['deleted', ({ id }) => admin.call('deleteBooking', { input: { id } })],
  ])('stays in "Heute" and cannot be sent once its offer is %s', async (_, outdate) => {
    await refuseMail();
    const sent = await offer(...JULY);
    await outdate(sent);
    await recover();
    const [row] = await unsent();
    expect(row).toMatchObject({ state: 'FAILED', canResend: false, address: sent.contact.email });
    await expect(admin.call('resendMail', { id: row.id })).rejects.toThrow('[STALE]');
    expect(await mailsTo(sent.contact)).toEqual([]);
    expect(await backend.table('OutboxLetter').all()).toEqual([]);
  });

  test('is left to the hosts after a day, and never leaves "Heute" by age', async () => {
    const contact = await addContact();
    await refuseMail();
    await reply(contact);
    await backend.advanceClock({ days: 400 });
    await recover();
    await backend.control('removeExpired');
    const [row] = await unsent();
    expect([row.state, await mailsTo(contact)]).toEqual(['FAILED', []]);
    await Promise.all([1, 2].map(() => admin.call('resendMail', { id: row.id })));
    expect([await subjectsTo(contact.email), await unsent()]).toEqual([['Moin'], []]);
  });

  test('is not sent once an admin dismisses it, which an editor may not', async () => {
    const contact = await addContact();
    await refuseMail();
    await reply(contact);
    const [{ id }] = await unsent();
    await expect(editor.call('dismissMailProblem', { id })).rejects.toThrow('[FORBIDDEN]');
    await admin.call('dismissMailProblem', { id });
    await recover();
    expect([await backend.mails(), await unsent()]).toEqual([[], []]);
    expect(await admin.call('getContactCommunication', { id })).toMatchObject({
      deliveryState: 'FAILED',
    });
  });

  test.each([true, false])(
    'goes with its guest, whose messages are deleted: %s',
    async (deleteCommunications) => {
      await refuseMail();
      const { id } = await enquire(`${randomUUID()}@example.net`);
      expect(await unsent()).toHaveLength(2);
      await admin.call('deleteContact', { input: { id, deleteCommunications } });
      await recover();
      expect(await backend.mails()).toEqual([]);
      for (const model of ['OutboxEntry', 'OutboxLetter'])
        expect(await backend.table(model).all()).toEqual([]);
    },
  );
});

test('after an outage of unknown effect nothing is repeated, and the hosts are told once to look', async () => {
  await backend.fail({ service: 'ses' });
  await enquire('unklar@example.net');
  await backend.runSchedule('outbox');
  await backend.runSchedule('outbox');
  await recover();
  await recover();
  expect(await backend.mails()).toMatchObject([
    { subject: 'Bitte prüfen Sie den Versand', recipients: [HOSTS] },
  ]);
  expect(await unsent()).toMatchObject([{ state: 'UNKNOWN' }, { state: 'UNKNOWN' }]);
});

test('a reminder waits in "Heute" for the bank account, and then goes out with it', async () => {
  const depositReminder = { ...GUEST_MAILS_SETTING.defaults.depositReminder, enabled: true };
  await desk.saveSetting('guestMails', { depositReminder });
  const contact = await addContact();
  await desk.book(...JULY, { contactId: contact.id });
  await backend.advanceClock({ days: 9 });
  await recover('offers');
  await recover('offers');
  expect(await unsent()).toMatchObject([
    { state: 'FAILED', problem: expect.stringContaining('Bankverbindung') },
  ]);
  expect(await mailsTo(contact)).toEqual([]);

  await desk.openBankAccount();
  await recover('offers');
  expect(await mailsTo(contact)).toMatchObject([{ text: expect.stringContaining('DE89 3704') }]);
  expect(await unsent()).toEqual([]);
  expect(await admin.list('communicationsByContact', { contactId: contact.id })).toMatchObject([
    { deliveryState: 'SENT', content: expect.stringContaining('DE89 3704') },
  ]);
});

describe('a bounce', () => {
  async function bounce() {
    const sent = await offer(...JULY);
    await backend.receiveMail(await bounceOf((await mailsTo(sent.contact))[0]));
    const [{ id }] = await bounced();
    return { ...sent, mailId: id };
  }

  test.each([
    ['another mail is sent', ({ contact }) => reply(contact)],
    ['it is dismissed', ({ mailId: id }) => editor.call('dismissMailProblem', { id })],
  ])('leaves "Heute" when %s, and its letter is kept no longer than any other', async (_, mend) => {
    const sent = await bounce();
    const hasLetter = async () => {
      await backend.advanceClock({ days: 15 });
      await backend.control('removeExpired');
      return (await backend.table('OutboxLetter').all()).length > 0;
    };
    expect([await hasLetter(), (await bounced()).length]).toEqual([true, 1]);
    await mend(sent);
    expect([await hasLetter(), await bounced()]).toEqual([false, []]);
  });

  test('is sent again to the corrected address, with its real link', async () => {
    const { contact, token, mailId } = await bounce();
    await change(contact, { email: 'korrigiert@example.net' });
    await admin.call('resendMail', { id: mailId });
    expect(await mailsTo({ email: 'korrigiert@example.net' })).toMatchObject([
      { text: expect.stringContaining(token) },
    ]);
    expect(await bounced()).toEqual([]);
  });

  test('that names only an address does not pass a waiting mail off as sent', async () => {
    const contact = await addContact();
    await refuseMail();
    await reply(contact);
    await backend.receiveMail(await bounceOf({ recipients: [contact.email], raw: 'Subject: alt' }));
    await recover();
    expect([await subjectsTo(contact.email), await bounced()]).toEqual([['Moin'], []]);
  });

  test('of a notification stands in "Heute" and causes no other', async () => {
    await backend.receiveMail(await composeMail({ subject: randomUUID() }));
    await backend.receiveMail(await bounceOf((await backend.mails())[0]));
    await recover();
    expect(await unsent()).toMatchObject([{ kind: 'NOTICE', state: 'FAILED' }]);
    expect(await backend.mails()).toHaveLength(1);
  });
});

test('a flood from one source reaches a stranger three times, and silences no real enquiry', async () => {
  await backend.table('Counter').put([{ id: 'enquiries-on/2031-03-03', value: 79 }]);
  for (let n = 0; n < 22; n++) {
    if (n % 10 === 0) await backend.advanceClock({ minutes: 61 });
    await enquire(`fremd+${n}@example.net`);
  }
  await enquire('echt@example.net', '198.51.100.7');
  const mails = await backend.mails();
  const count = (pattern) =>
    mails.filter(({ recipients, subject }) => pattern.test(`${recipients} ${subject}`)).length;
  expect([/^fremd/, /^echt/, /derselben Adresse/, /einem Anschluss/].map(count)).toEqual([
    3, 1, 1, 1,
  ]);
  expect((await mailsTo({ email: HOSTS })).at(-1).text).toContain('echt@example.net');
});

test('a confirmation has its link as a button, the signature, and the terms as a PDF', async () => {
  const sent = await offer(...JULY);
  await accept(sent);
  const [, { id, text, attachments }] = await mailsTo(sent.contact);
  const html = await (await fetch(`${backend.origin}/_mail/html/${id}`)).text();
  expect(html).toMatch(new RegExp(`/gast/${sent.token}"[^>]*>Zur Gästeseite</a>`));
  for (const part of [html, text]) expect(part).toMatch(/Familie Beispiel[^]*Telefon 04931 12345/);
  expect(attachments).toMatchObject([{ filename: 'AGB-Luettje-Koje.pdf' }]);
  expect((await pdfPages(attachments[0].content)).join(' ')).toMatch(
    /1\. Geltung und Vertragspartner.*Anzahlung beträgt 30 %/,
  );
});

test('terms with a letter that the PDF cannot print are enclosed as text', async () => {
  await admin.call('saveSiteText', { input: { id: 'agb', body: 'Vermieter ist Łukasz.' } });
  const sent = await offer(...JULY);
  await accept(sent);
  const [file] = (await mailsTo(sent.contact))[1].attachments;
  expect([file.filename, file.content.toString()]).toEqual([
    'AGB-Luettje-Koje.txt',
    expect.stringContaining('Łukasz'),
  ]);
});

test('an attached file survives an outage and can be downloaded', async () => {
  const contact = await addContact();
  const { key, url } = await admin.call('createAttachmentUpload', { size: 5 });
  await fetch(url, { method: 'PUT', body: 'Moin!' });
  await refuseMail();
  await reply(contact, { attachments: [{ key, filename: 'Grüße.pdf' }] });
  const [{ id }] = await unsent();
  await recover();
  const [{ attachments }] = await mailsTo(contact);
  expect(attachments).toMatchObject([
    { filename: 'Grüße.pdf', contentType: 'application/pdf', size: 5 },
  ]);
  const download = await fetch(await admin.call('getMailFileUrl', { id, attachment: 0 }));
  expect(await download.text()).toBe('Moin!');
  expect((await backend.bucket().keys()).filter((name) => name.startsWith('temp/'))).toEqual([]);

  const missing = await reply(contact, { attachments: [{ key: randomUUID(), filename: 'x.pdf' }] });
  expect(missing.error).toContain('nicht angekommen');
  await expect(admin.call('createAttachmentUpload', { size: 11e6 })).rejects.toThrow('10 MB');
});
