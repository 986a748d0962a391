import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { composeMail } from '../support/mime';

const backend = await useBackend({ now: '2031-02-10T08:00:00Z', standardData: false });
const { admin, visitor } = backend;

const TOPIC = 'koje-geheimes-thema';
const REJECTED = { service: 'ses', status: 400, code: 'MessageRejected' };

const save = (settingKey, value) =>
  admin.call('saveSetting', { input: { settingKey, settingValue: JSON.stringify(value) } });
const send = (args) =>
  admin.call('sendEmailMutation', {
    to: 'gast@example.net',
    subject: 'Moin',
    message: 'Text',
    ...args,
  });
const recorded = async (subject) =>
  (await backend.table('ContactCommunication').all()).filter((row) => row.subject === subject);
const notify = (args) =>
  admin.call('sendNotificationMutation', {
    type: 'TEST',
    title: 'Grüße für 9 €',
    message: 'Text',
    ...args,
  });

await save('hosts', { names: 'Familie Beispiel', email: 'gastgeber@example.org' });

/** Such a change is announced, which these tests are not about. */
async function setUpNotifications(value) {
  await save('notifications', value);
  await backend.clearMailbox();
}

beforeEach(() => setUpNotifications({ ntfyTopic: '', withGuestDetails: false }));

describe('sending a mail', () => {
  test('answers in the thread, and is recorded as the reply to that contact', async () => {
    const asked = {
      from: 'faden@example.net',
      subject: 'Frage',
      messageId: '<b@example.net>',
      references: '<a@example.net>',
    };
    await backend.receiveMail(await composeMail(asked));
    const [question] = await recorded('Frage');
    const result = await send({
      to: ' Faden@Example.NET ',
      subject: 'Re: Frage',
      message: 'Grüße, 95 €',
      replyToId: question.id,
    });

    const mail = (await backend.mails()).at(-1);
    expect(result).toMatchObject({ success: true, messageId: mail.id, error: null });
    expect(mail).toMatchObject({
      recipients: ['faden@example.net'],
      from: { value: [{ name: 'Lüttje Koje', address: 'info@example.org' }] },
      replyTo: { text: 'gastgeber@example.org' },
      inReplyTo: '<b@example.net>',
      references: ['<a@example.net>', '<b@example.net>'],
      text: expect.stringContaining('Grüße, 95 €'),
    });
    expect(await recorded('Re: Frage')).toMatchObject([
      {
        type: 'EMAIL_SENT',
        direction: 'OUTBOUND',
        contactId: question.contactId,
        sentBy: admin.userId,
        content: 'Grüße, 95 €',
      },
    ]);
    expect(await admin.call('getContact', { id: question.contactId })).toMatchObject({
      awaitingReplySince: null,
    });
  });

  test('adds no header for a line break in the subject or the name', async () => {
    await send({ subject: 'Moin\r\nBcc: dritte@example.net', fromName: 'Koje\nX-Extra: 1' });
    const [mail] = await backend.mails();
    expect(mail).toMatchObject({
      recipients: ['gast@example.net'],
      subject: 'Moin Bcc: dritte@example.net',
    });
    expect(mail.raw).not.toMatch(/^(?:Bcc|X-Extra):/im);
  });

  test.each([
    [{ to: 'a@example.net, b@example.net' }, 'gültige E-Mail-Adresse'],
    [{ to: 'a@example.net\nBcc: b@example.net' }, 'gültige E-Mail-Adresse'],
    [{ subject: ' ' }, 'Betreff'],
    [{ subject: 'x'.repeat(201) }, '200 Zeichen'],
  ])('is refused for %j', async (args, cause) => {
    expect(await send(args)).toMatchObject({
      success: false,
      error: expect.stringContaining(cause),
    });
    expect(await backend.mails()).toEqual([]);
  });

  test('names the cause of a failure, and then goes out once for any number of clicks', async () => {
    const args = { subject: randomUUID(), requestId: randomUUID() };
    await backend.fail({ ...REJECTED, times: 1 });
    expect(await send(args)).toMatchObject({
      success: false,
      error: expect.stringContaining('abgelehnt'),
    });
    expect(await recorded(args.subject)).toMatchObject([{ deliveryState: 'WAITING' }]);
    await Promise.all([send(args), send(args)]);
    expect(await send(args)).toMatchObject({ success: true });
    expect(await backend.mails()).toHaveLength(1);
    expect(await recorded(args.subject)).toHaveLength(1);
  });

  test('says that the outcome is unknown when SES never answers', async () => {
    await backend.fail({ service: 'ses', kind: 'hang' });
    expect(await send({})).toMatchObject({
      success: false,
      error: expect.stringContaining('unklar'),
    });
  });
});

describe('an enquiry', () => {
  const stay = {
    subject: 'booking',
    checkInDate: '2031-07-03',
    checkOutDate: '2031-07-10',
    guestCount: 2,
  };
  async function enquire(fields = {}) {
    const email = `${randomUUID()}@example.net`;
    const input = {
      firstName: 'Werbetext',
      lastName: 'Werbetext',
      phone: '0123 Werbetext',
      message: 'Werbetext',
      email,
      ...fields,
    };
    await visitor.call('submitEnquiry', { input });
    return (await backend.table('Contact').all()).find((contact) => contact.email === email);
  }

  test('is acknowledged without a word that the visitor typed, and still awaits its answer', async () => {
    const contact = await enquire(stay);
    const mails = await backend.mails();
    const to = (address) => mails.find(({ recipients }) => recipients[0] === address);
    expect(to(contact.email).text).toMatch(/03\.07\.2031 – 10\.07\.2031[^]*Familie Beispiel/);
    expect(`${to(contact.email).raw}${to(contact.email).text}`).not.toContain('Werbetext');
    expect(to(contact.email).headers.get('auto-submitted')).toBe('auto-generated');
    expect(to('gastgeber@example.org')).toMatchObject({
      subject: 'Buchungsanfrage',
      text: expect.stringContaining(contact.email),
    });
    expect(contact.awaitingReplySince).toBeDefined();
  });

  test('is pushed with a link, and with the guest’s details only on request', async () => {
    await setUpNotifications({ ntfyTopic: TOPIC });
    const contact = await enquire(stay);
    await save('notifications', { withGuestDetails: true });
    const second = await enquire();
    const [discreet, detailed] = await backend.pushes();
    expect(discreet).toMatchObject({
      topic: TOPIC,
      title: 'Buchungsanfrage',
      priority: 4,
      tags: ['contact_form', 'booking'],
      click: `${backend.origin}/admin/contacts/${contact.id}`,
    });
    expect(JSON.stringify(discreet)).not.toMatch(/Werbetext|example\.net/);
    expect(detailed).toMatchObject({
      title: 'Neue Kontaktanfrage',
      priority: 3,
      tags: ['contact_form', 'general'],
      message: expect.stringContaining(second.email),
    });
    expect(await backend.mails()).toHaveLength(2);
  });

  test('is stored although neither mail nor push works', async () => {
    await setUpNotifications({ ntfyTopic: TOPIC });
    await Promise.all([backend.fail(REJECTED), backend.fail({ service: 'ntfy' })]);
    expect(await enquire()).toBeDefined();
  });
});

describe('a notification', () => {
  test('passes on neither the topic nor an address for ntfy to forward to', async () => {
    await setUpNotifications({ ntfyTopic: TOPIC });
    const result = await notify({
      email: 'gast@example.net',
      priority: 'MAX',
      message: 'ä'.repeat(9000),
    });
    expect(result).toEqual({ success: true, channel: 'PUSH', topic: null, error: null });
    const [push] = await backend.pushes();
    expect(push).toMatchObject({ title: 'Grüße für 9 €', priority: 5 });
    expect(JSON.stringify(push)).not.toContain('gast@example.net');
  });

  test.each(['error', 'hang'])('goes by mail instead when ntfy gives: %s', async (kind) => {
    await setUpNotifications({ ntfyTopic: TOPIC });
    await backend.fail({ service: 'ntfy', kind });
    expect(await notify({})).toMatchObject({
      success: true,
      channel: 'EMAIL',
      error: expect.stringContaining('ntfy'),
    });
    expect(await backend.mails()).toMatchObject([{ recipients: ['gastgeber@example.org'] }]);
  });

  test('reports it when nothing went out', async () => {
    await backend.fail(REJECTED);
    expect(await notify({})).toMatchObject({
      success: false,
      error: expect.stringContaining('abgelehnt'),
    });
  });
});
