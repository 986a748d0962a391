import { randomBytes, randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { composeMail, SCAM } from '../support/mime';

const backend = await useBackend({
  now: '2031-02-10T08:00:00Z',
  standardData: false,
  environment: { FRAUD_MODEL_ID: 'eu.test-model' },
});
const { admin, editor } = backend;

const opinion = (score, reasons = []) =>
  backend.control(
    'setModelAnswer',
    JSON.stringify({ score, label: score < 50 ? 'CLEAR' : 'PHISHING', reasons, indicators: [] }),
  );
const rows = async (model, subject) =>
  (await backend.table(model).all()).filter((row) => row.subject === subject);
const contactCount = async () => (await backend.table('Contact').all()).length;
const contactOf = ({ contactId }) => admin.call('getContact', { id: contactId });
const download = async (args) => fetch(await editor.call('getMailFileUrl', args));
const bytesOf = async (args) => Buffer.from(await (await download(args)).arrayBuffer());

/** Delivers a mail under a subject of its own, and finds what became of it. */
async function receive(fields = {}) {
  const subject = fields.subject ?? randomUUID();
  const raw = await composeMail({ ...fields, subject });
  const { processed, messageId } = await backend.receiveMail(raw);
  const [[mail], [spam]] = await Promise.all([
    rows('ContactCommunication', subject),
    rows('SpamCommunication', subject),
  ]);
  return { raw, subject, processed, messageId, mail, spam };
}

beforeEach(() => Promise.all([backend.clearMailbox(), opinion(0)]));

describe('a mail from a guest', () => {
  test('makes a contact with the stay, keeps its verdicts and files, and tells the hosts', async () => {
    const { mail, raw } = await receive({
      from: '"Müller, Jörg" <Joerg.Mueller@Example.net>',
      headers: { 'Authentication-Results': 'mx; spf=fail; dkim=pass; dmarc=pass' },
      text: 'Ist vom 3. bis 10. Juli frei? 2 Erwachsene und 1 Kind (6 Jahre).',
      attachments: [{ filename: 'Grüße.txt', content: 'Moin' }],
    });
    const stay = {
      checkInDate: '2031-07-03',
      checkOutDate: '2031-07-10',
      guestCount: 3,
      childAges: [6],
    };
    expect(await admin.call('getContactCommunication', { id: mail.id })).toMatchObject({
      ...stay,
      ...{
        type: 'EMAIL_RECEIVED',
        direction: 'INBOUND',
        contentParsed: true,
        hasAttachments: true,
      },
      ...{
        spfVerdict: 'FAIL',
        dkimVerdict: 'PASS',
        dmarcVerdict: 'PASS',
        spamVerdict: 'PASS',
        virusVerdict: 'PASS',
      },
      ...{ fraudScore: 0, fraudLabel: 'CLEAR', recommendedAction: 'DELIVER', fraudReasons: '[]' },
    });
    expect(await contactOf(mail)).toMatchObject({
      ...stay,
      ...{ firstName: 'Jörg', lastName: 'Müller', email: 'joerg.mueller@example.net' },
      ...{
        source: 'EMAIL',
        status: 'ANFRAGE',
        incomingCount: 1,
        awaitingReplySince: expect.any(String),
      },
    });
    expect(await bytesOf({ id: mail.id })).toEqual(raw);
    const file = await download({ id: mail.id, attachment: 0 });
    expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(await file.text()).toBe('Moin');
    await expect(download({ id: mail.id, attachment: 1 })).rejects.toThrow('NOT_FOUND');
    expect(await backend.mails()).toMatchObject([
      {
        subject: 'Neue E-Mail',
        text: expect.stringContaining(`/admin/contacts/${mail.contactId}`),
      },
    ]);
    expect(await backend.bucket('inbox').keys()).toEqual([]);
  });

  test('joins the contact whom a portal names as Reply-To, and leaves the name alone', async () => {
    const first = await receive({ from: 'Ole Muster <ole@example.net>' });
    const second = await receive({
      from: 'Portal <noreply@portal.example>',
      replyTo: 'O. M. <OLE@example.net>',
    });
    expect(second.mail.contactId).toBe(first.mail.contactId);
    expect(await contactOf(second.mail)).toMatchObject({ firstName: 'Ole', incomingCount: 2 });
  });

  test('is stored and announced once, however often and however closely it is delivered', async () => {
    const raw = await composeMail({ subject: 'Doppelt' });
    const [{ messageId }] = await Promise.all([backend.receiveMail(raw), backend.receiveMail(raw)]);
    await backend.receiveMail(raw, messageId);
    await backend.receiveMail(Buffer.concat([Buffer.from('Received: by another route\r\n'), raw]));
    const stored = await rows('ContactCommunication', 'Doppelt');
    expect(stored).toHaveLength(1);
    expect(await contactOf(stored[0])).toMatchObject({ incomingCount: 1 });
    expect(await backend.mails()).toHaveLength(1);
  });

  test('is not lost when its sender reuses a Message-ID', async () => {
    const same = {
      from: 'a@example.net',
      messageId: '<1@example.net>',
      subject: 'Gleiche Kennung',
    };
    await receive({ ...same, text: 'Eins' });
    await receive({ ...same, text: 'Zwei' });
    expect(await rows('ContactCommunication', same.subject)).toHaveLength(2);
  });

  test('of 30 MB is stored whole, while its record says that the text was cut', async () => {
    const content = randomBytes(22 * 1024 * 1024);
    const { mail, raw } = await receive({
      text: 'Möwe '.repeat(50_000),
      attachments: [{ filename: 'Film.mp4', content }],
    });
    expect(raw.length).toBeGreaterThan(30 * 1024 * 1024);
    expect((await bytesOf({ id: mail.id })).equals(raw)).toBe(true);
    expect((await bytesOf({ id: mail.id, attachment: 0 })).equals(content)).toBe(true);
    expect(mail).toMatchObject({ bodyTruncated: true, attachments: [{ size: content.length }] });
    expect(Buffer.byteLength(mail.emailBodyText)).toBeLessThanOrEqual(100_000);
  });

  test('nested 1,000 deep appears as unreadable, with its sender and its original', async () => {
    const levels = Array.from(
      { length: 1000 },
      (_, n) => `Content-Type: multipart/mixed; boundary=b${n}x\r\n\r\n--b${n}x\r\n`,
    );
    const raw = `From: tief@example.net\r\nSubject: Tief\r\n${levels.join('')}\r\nMoin`;
    expect(await backend.receiveMail(raw)).toMatchObject({ processed: true });
    const [mail] = await rows('ContactCommunication', 'Tief');
    expect(mail).toMatchObject({
      contentParsed: false,
      mailProblem: 'UNREADABLE',
      emailFrom: 'tief@example.net',
    });
    expect(String(await bytesOf({ id: mail.id }))).toBe(raw);
  });
});

describe('a mail that no guest wrote', () => {
  test.each([
    ['an absence note', { headers: { 'Auto-Submitted': 'auto-replied' } }],
    ['a newsletter', { headers: { 'List-Unsubscribe': '<https://shop.example/ab>' } }],
  ])('is kept without a contact, an answer or a notification: %s', async (_, fields) => {
    const before = await contactCount();
    expect((await receive(fields)).mail).toMatchObject({ isAutomatic: true });
    expect(await contactCount()).toBe(before);
    expect(await backend.mails()).toEqual([]);
  });

  test.each([
    ['quotes its headers', (sent) => sent.raw],
    ['names only the address', () => 'Subject: gone'],
  ])('marks the sent mail as undelivered when a bounce %s', async (_, quote) => {
    const [email, subject] = [`${randomUUID()}@example.net`, randomUUID()];
    const contact = await admin.call('createContact', {
      input: { firstName: 'Tipp', lastName: 'Fehler', email },
    });
    await admin.call('sendEmailMutation', { to: email, subject, message: 'Moin' });
    const before = await contactCount();
    const { mail } = await receive({
      from: 'MAILER-DAEMON@example.net',
      text: `Final-Recipient: rfc822; ${email}\nAction: failed\nDiagnostic-Code: smtp; 550 no such mailbox`,
      attachments: [
        {
          contentType: 'message/rfc822',
          contentDisposition: 'attachment',
          content: quote((await backend.mails())[0]),
        },
      ],
    });
    expect(await rows('ContactCommunication', subject)).toMatchObject([
      { mailProblem: 'UNDELIVERED', mailProblemDetail: '550 no such mailbox' },
    ]);
    expect(mail.contactId).toBe(contact.id);
    expect(await contactCount()).toBe(before);
    expect((await backend.mails()).at(-1).subject).toBe('E-Mail nicht zugestellt');
  });

  test('is dropped when it is our own notification, forwarded back by the hosts', async () => {
    await receive();
    const [notice] = await backend.mails();
    await backend.receiveMail(notice.raw);
    expect(await rows('ContactCommunication', notice.subject)).toEqual([]);
    expect(await backend.mails()).toHaveLength(1);
  });
});

describe('when processing fails', () => {
  const outage = {
    service: 'dynamodb',
    operation: 'TransactWriteItems',
    status: 400,
    code: 'ValidationException',
  };

  test('a later attempt stores the mail', async () => {
    await backend.fail({ ...outage, times: 2 });
    expect((await receive()).mail).toMatchObject({ contentParsed: true });
  });

  test('the mail is shown to the hosts, once, after the last attempt', async () => {
    await backend.fail(outage);
    const { processed, subject, raw } = await receive();
    await backend.clearFaults();
    await backend.runSchedule('inbound-mail');
    expect([processed, await rows('ContactCommunication', subject)]).toEqual([false, []]);

    await backend.advanceClock({ minutes: 30 });
    await backend.runSchedule('inbound-mail');
    await backend.runSchedule('inbound-mail');
    const shown = await rows('ContactCommunication', subject);
    expect(shown).toMatchObject([{ mailProblem: 'FAILED' }]);
    expect(await bytesOf({ id: shown[0].id })).toEqual(raw);
    expect(await backend.mails()).toMatchObject([
      { subject: 'E-Mail konnte nicht gelesen werden' },
    ]);
  });

  test('after its files were written, they go with the record that the schedule makes', async () => {
    const before = await backend.bucket().keys('protected/admin/mail/');
    await backend.fail({ ...outage, target: 'ContactCommunication' });
    const email = `${randomUUID()}@example.net`;
    const { subject } = await receive({
      from: email,
      attachments: [{ filename: 'a', content: 'a' }],
    });
    await backend.clearFaults();
    await backend.advanceClock({ minutes: 30 });
    await backend.runSchedule('inbound-mail');
    expect(await rows('ContactCommunication', subject)).toMatchObject([{ mailProblem: 'FAILED' }]);
    expect(await backend.bucket().keys('protected/admin/mail/')).toHaveLength(before.length + 2);

    const { id } = await admin.call('createContact', {
      input: { firstName: 'A', lastName: 'B', email },
    });
    await admin.call('deleteContact', { input: { id, deleteCommunications: true } });
    expect(await backend.bucket().keys('protected/admin/mail/')).toEqual(before);
  });

  test('only at tidying up, the stored mail is not reported as failed', async () => {
    await backend.fail({ service: 's3', operation: 'DeleteObject', status: 400 });
    const { subject } = await receive();
    await backend.clearFaults();
    await backend.advanceClock({ minutes: 30 });
    await backend.runSchedule('inbound-mail');
    expect(await rows('ContactCommunication', subject)).toMatchObject([{ contentParsed: true }]);
    expect(await backend.bucket('inbox').keys()).toEqual([]);
  });
});

describe('suspect mail', () => {
  const review = (caller, { id }, reviewStatus) =>
    caller.call('updateSpamCommunication', { input: { id, reviewStatus } });
  const scam = () =>
    receive({
      text: `Vom 1. bis 8. Mai. ${SCAM}`,
      replyTo: `Erika Mustermann <${randomUUID()}@postbox.example>`,
      attachments: [{ filename: 'a.txt', content: 'a' }],
    });

  test('waits in the spam tab, and brings its files along when it becomes a contact', async () => {
    const before = await contactCount();
    const { spam, mail, subject } = await scam();
    expect([mail, await contactCount(), await backend.mails()]).toEqual([undefined, before, []]);
    expect(spam).toMatchObject({
      reviewStatus: 'PENDING',
      recommendedAction: 'QUARANTINE',
      fraudIndicators: ['financial_request'],
    });

    await expect(review(editor, spam, 'CONVERTED_TO_CONTACT')).rejects.toThrow('FORBIDDEN');
    const [converted] = await Promise.all(
      [1, 2].map(() => review(admin, spam, 'CONVERTED_TO_CONTACT')),
    );
    expect(await contactCount()).toBe(before + 1);
    expect(converted).toMatchObject({
      content: '',
      reviewedBy: admin.userId,
      reviewNotes: expect.stringContaining(converted.contactId),
    });
    expect(await contactOf(converted)).toMatchObject({
      firstName: 'Erika',
      status: 'NEUKONTAKT',
      source: 'EMAIL',
      notes: expect.stringContaining(subject),
    });
    expect(await rows('ContactCommunication', subject)).toMatchObject([
      { contactId: converted.contactId, checkInDate: '2031-05-01', fraudScore: spam.fraudScore },
    ]);

    await admin.call('deleteSpamCommunication', { input: { id: spam.id } });
    expect(String(await bytesOf({ id: spam.id, attachment: 0 }))).toBe('a');
  });

  test('can be taken back after it was confirmed, but not after it was rescued', async () => {
    const { spam } = await scam();
    await review(editor, spam, 'CONFIRMED_SPAM');
    expect(await review(editor, spam, 'PENDING')).toMatchObject({
      ...{ reviewStatus: 'PENDING', reviewedAt: null, reviewNotes: null },
      content: spam.content,
    });
    await review(admin, spam, 'CONVERTED_TO_CONTACT');
    await expect(review(admin, spam, 'PENDING')).rejects.toThrow('STALE');
  });

  test('of a rescued sender comes through while it is authentic, until the guest is erased', async () => {
    const address = `${randomUUID()}@example.net`;
    const write = (dmarc, sender = address) =>
      receive({
        from: `Airbnb Support <${sender}>`,
        replyTo: address,
        headers: { 'Authentication-Results': `mx; dmarc=${dmarc}` },
        text: 'Bitte überweisen Sie 80 €.',
      });
    const { contactId } = await review(admin, (await write('pass')).spam, 'CONVERTED_TO_CONTACT');

    expect((await write('pass', address.toUpperCase())).mail).toMatchObject({
      contactId,
      fraudScore: 0,
    });
    expect((await write('fail')).spam).toBeDefined();
    expect((await write('pass', 'other@example.net')).spam).toBeDefined();

    await admin.call('deleteContact', { input: { id: contactId, deleteCommunications: true } });
    expect(JSON.stringify(await backend.table('SpamCommunication').all())).not.toContain(address);
    expect((await write('pass')).spam).toBeDefined();
  });

  test('is warned of for a link until its sender is a guest', async () => {
    const fields = { from: `${randomUUID()}@example.net`, text: 'Fotos: https://bilder.example/1' };
    await receive(fields);
    const { mail } = await receive(fields);
    expect(mail.recommendedAction).toBe('MANUAL_REVIEW');
    await admin.call('updateContact', { input: { id: mail.contactId, status: 'GAST' } });
    expect((await receive(fields)).mail.recommendedAction).toBe('DELIVER');
  });

  test('stays when it is confirmed, and goes with its files only when it is deleted', async () => {
    const { spam } = await scam();
    expect(await review(editor, spam, 'CONFIRMED_SPAM')).toMatchObject({
      reviewNotes: 'confirmed as spam',
    });
    await expect(review(admin, spam, 'CONVERTED_TO_CONTACT')).rejects.toThrow('STALE');
    const files = () => backend.bucket().keys(`protected/admin/mail/${spam.id}/`);
    expect(await files()).toHaveLength(2);
    await admin.call('deleteSpamCommunication', { input: { id: spam.id } });
    expect([await files(), await rows('SpamCommunication', spam.subject)]).toEqual([[], []]);
  });
});

describe('the fraud model', () => {
  const impostor = {
    from: 'PayPal <hilfe@gmail.com>',
    to: 'info@example.org',
    text: 'Melden Sie sich an: https://konto.example/1',
  };
  const score = async (emailData) =>
    JSON.parse(await admin.call('scoreEmailForFraud', { emailData }));

  test('can warn of a mail that the rules let through, but clears none', async () => {
    expect((await receive(impostor)).spam).toMatchObject({ fraudScore: 80 });
    await opinion(85, ['Wirkt erfunden.']);
    expect((await receive()).mail).toMatchObject({
      fraudScore: 49,
      fraudLabel: 'SUSPICIOUS',
      fraudReasons: ['KI-Prüfung: Wirkt erfunden.'],
    });
  });

  test.each([
    ['talks nonsense', () => backend.control('setModelAnswer', 'Sicher Betrug, 100!')],
    ['fails', () => backend.fail({ service: 'bedrock' })],
    ['never answers', () => backend.fail({ service: 'bedrock', kind: 'hang' })],
  ])('leaves the rules standing when it %s', async (_, spoil) => {
    await opinion(99);
    await spoil();
    expect(await score(JSON.stringify(impostor))).toMatchObject({
      score: 80,
      action: 'QUARANTINE',
    });
  });

  test.each([
    ['AccessDeniedException', 403, true],
    ['ResourceNotFoundException', 404, true],
    ['ThrottlingException', 429, false],
  ])('answering %s (%i) raises the alarm: %s', async (code, status, alarms) => {
    await backend.fail({ service: 'bedrock', code, status });
    expect(await score(JSON.stringify(impostor))).toMatchObject({ score: 80 });
    await expect.poll(backend.output).toContain(code);
    const line = backend
      .output()
      .split('\n')
      .findLast((text) => text.includes(code));
    expect(line.includes('UNEXPECTED_FAILURE')).toBe(alarms);
  });

  test('is asked through scoreEmailForFraud, for a mail as JSON or as MIME', async () => {
    await backend.control('takeModelRequests');
    const asJson = await score(JSON.stringify(impostor));
    expect(asJson).toMatchObject({
      label: 'PHISHING',
      indicators: ['free_email_brand_claim', 'account_threat'],
    });
    expect(await score(String(await composeMail(impostor)))).toEqual(asJson);
    expect(await backend.control('takeModelRequests')).toHaveLength(2);
    await expect(score(' ')).rejects.toThrow('INVALID');
  });
});
