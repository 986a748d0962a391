import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import MailComposer from 'nodemailer/lib/mail-composer';
import { describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { bookingDesk } from '../support/bookings';
import { contactDesk } from '../support/contacts';

const backend = await useBackend({ now: '2031-05-10T08:00:00Z' });
const { admin, editor } = backend;
const { add, reload, messages, log, enquire } = contactDesk(backend);
const { book } = bookingDesk(backend);

const update = ({ id }, input, caller = admin) =>
  caller.call('updateContact', { input: { id, ...input } });
const remove = ({ id }, deleteCommunications) =>
  admin.call('deleteContact', { input: { id, deleteCommunications } });
const setRead = (caller, { id }, read, communicationIds) =>
  caller.call('setReadState', { input: { contactId: id, read, communicationIds } });

async function unread(caller, contact) {
  const [status] = await caller.list('userStatusesByContact', { contactId: contact.id });
  return (await reload(contact)).incomingCount - (status?.readCount ?? 0);
}

async function exported({ id }) {
  const { url } = await admin.call('exportContact', { id });
  return unzipSync(new Uint8Array(await (await fetch(url)).arrayBuffer()));
}

/** The tables and files that still mention any of these. */
async function tracesOf(...signs) {
  const mentions = (value) => signs.some((sign) => JSON.stringify(value).includes(sign));
  const keys = [...(await backend.bucket().keys()), ...(await backend.bucket('mail').keys())];
  const places = keys.filter(mentions);
  for (const model of backend.tables.map((name) => name.split('-')[0])) {
    // A claim holds only ids, and keeps a mail that is delivered again from coming back.
    if (model !== 'Claim' && mentions(await backend.table(model).all())) places.push(model);
  }
  return places;
}

/** Stores a mail's row and files as receiving it would. */
async function storeMailFiles(model, row) {
  const s3Key = `protected/admin/mail/${row.id}/original.eml`;
  await backend.bucket().put(s3Key, `Subject: Original ${row.id}`);
  await backend.bucket().put(`protected/admin/mail/${row.id}/0`, 'Anhang');
  await backend.table(model).put({ ...row, s3Key, hasAttachments: true });
}

/** A contact with messages that both users have read, a mail's files, spam and an export. */
async function contactWithEverything(entries = 2) {
  const contact = await add({ lastName: `Spur${randomUUID()}`, originalMessage: 'Erste Frage' });
  for (let n = 0; n < entries; n++) await log(contact, { direction: 'INBOUND' });
  const [first] = await messages(contact);
  const table = backend.table('ContactCommunication');
  await storeMailFiles('ContactCommunication', await table.get({ id: first.id }));
  const spam = {
    id: randomUUID(),
    senderEmail: contact.email,
    content: 'Gewinn',
    reviewStatus: 'PENDING',
  };
  await storeMailFiles('SpamCommunication', spam);
  await setRead(editor, contact, true);
  await admin.call('exportContact', { id: contact.id });
  return {
    contact,
    first,
    signs: [contact.id, contact.email, contact.lastName, first.id, spam.id],
  };
}

describe('adding and editing', () => {
  test('a new contact is tidied, stored once per request, and gets its first note', async () => {
    const input = {
      firstName: ' Jörg ',
      email: ' Joerg@Example.ORG ',
      phone: '',
      checkInDate: '2031-07-03',
      checkOutDate: '2031-07-10',
      guestCount: 3,
      originalMessage: 'Mit Rädern',
      requestId: randomUUID(),
    };
    const [contact, again] = await Promise.all([add(input), add(input)]);
    expect(again.id).toBe(contact.id);
    expect(contact).toMatchObject({
      firstName: 'Jörg',
      email: 'joerg@example.org',
      phone: null,
      status: 'NEUKONTAKT',
    });
    expect(await messages(contact)).toMatchObject([
      {
        type: 'NOTE',
        direction: 'INBOUND',
        subject: 'Initiale Buchungsanfrage',
        content: 'Anreise: 03.07.2031\nAbreise: 10.07.2031\nGäste: 3\n\nMit Rädern',
        createdBy: admin.userId,
      },
    ]);
    expect([await unread(admin, contact), await unread(editor, contact)]).toEqual([0, 1]);
  });

  test.each([
    [{ lastName: '  ' }, 'Nachname'],
    [{ firstName: 'x'.repeat(101) }, 'höchstens 100 Zeichen'],
    [{ email: 'erika@' }, 'gültige E-Mail-Adresse'],
    [{ guestCount: 11 }, 'von 1 bis 10'],
    [{ checkInDate: '2031-07-03', checkOutDate: '2031-07-03' }, 'nach der Anreise'],
  ])('%j is refused', (input, message) => expect(add(input)).rejects.toThrow(message));

  test('an edit changes only what it names, and one based on an old version is refused', async () => {
    const contact = await add({ phone: '030 23125 101', communicationPreference: 'PHONE' });
    const changes = { phone: '', communicationPreference: null, status: 'GAST', version: 1 };
    expect(await update(contact, changes, editor)).toMatchObject({
      email: contact.email,
      phone: null,
      communicationPreference: null,
      status: 'GAST',
    });
    await expect(update(contact, { status: 'INAKTIV', version: 1 })).rejects.toThrow('[STALE]');
    await expect(update(contact, { lastName: null })).rejects.toThrow('Nachname');
  });

  test("a party that shrinks below its children's number loses their ages", async () => {
    const contact = await add({ guestCount: 4, childAges: [2, 5] });
    expect((await update(contact, { guestCount: 3 })).childAges).toEqual([2, 5]);
    expect((await update(contact, { guestCount: 1 })).childAges).toBeNull();
  });

  test('messages follow a changed address', async () => {
    const before = await add();
    const after = await update(before, { email: `${randomUUID()}@example.org` });
    await enquire(before);
    await enquire(after);
    expect((await reload(after)).incomingCount).toBe(1);
  });

  test('a call answers an enquiry, but a note or an earlier call does not', async () => {
    const contact = await add();
    await enquire(contact);
    await log(contact);
    await log(contact, { type: 'PHONE_CALL', sentAt: '2031-05-09T08:00:00Z' });
    expect((await reload(contact)).awaitingReplySince).not.toBeNull();
    await log(contact, { type: 'PHONE_CALL' });
    expect((await reload(contact)).awaitingReplySince).toBeNull();
  });

  test('an editor may correct a note but not add one, and nobody may forge or alter a mail', async () => {
    const contact = await add();
    await enquire(contact);
    const enquiry = (await messages(contact)).find(({ type }) => type === 'ENQUIRY');
    const { id, updatedAt } = await log(contact);
    const save = (input) =>
      editor.call('saveContactCommunication', { input: { content: 'Neu', ...input } });
    expect((await save({ id, updatedAt })).content).toBe('Neu');
    await expect(save({ id, updatedAt })).rejects.toThrow('[STALE]');
    expect((await save({ id, version: 1 })).version).toBe(2);
    await expect(save({ id, version: 1 })).rejects.toThrow('[STALE]');
    await expect(save({ contactId: contact.id, type: 'NOTE' })).rejects.toThrow('[FORBIDDEN]');
    await expect(save({ id: enquiry.id })).rejects.toThrow('nicht nachträglich');
    await expect(log(contact, { type: 'EMAIL_SENT' })).rejects.toThrow('Von Hand');
  });
});

describe('read state', () => {
  test("each user's count is exact after any mix of arriving, reading and deleting", async () => {
    const step = fc.record({
      act: fc.constantFrom('arrive', 'arrive', 'read', 'read', 'unread', 'all', 'delete'),
      user: fc.nat(1),
      pick: fc.nat(9),
    });
    const contact = await add();
    const ids = [];
    const read = [new Set(), new Set()];
    for (const { act, user, pick } of fc.sample(step, { seed: 4, numRuns: 30 })) {
      const caller = [admin, editor][user];
      const id = ids[pick % ids.length];
      if (act === 'arrive' || !id) {
        ids.push((await log(contact, { direction: 'INBOUND' })).id);
        read[0].add(ids.at(-1));
      } else if (act === 'delete') {
        await admin.call('deleteContactCommunication', { input: { id } });
        ids.splice(ids.indexOf(id), 1);
      } else {
        await setRead(caller, contact, act !== 'unread', act === 'all' ? undefined : [id]);
        for (const each of act === 'all' ? ids : [id])
          read[user][act === 'unread' ? 'delete' : 'add'](each);
      }
      expect([await unread(admin, contact), await unread(editor, contact)]).toEqual(
        read.map((seen) => ids.filter((each) => !seen.has(each)).length),
      );
    }
  });

  test('reading twice at once counts once, and leaves a message that arrives meanwhile unread', async () => {
    const contact = await add();
    await enquire(contact);
    const shown = (await messages(contact)).map(({ id }) => id);
    const reading = () => setRead(editor, contact, true, shown);
    await Promise.all([reading(), reading(), enquire(contact)]);
    expect([await unread(editor, contact), await unread(admin, contact)]).toEqual([1, 2]);
  });

  test("a user sees only their own records, and another contact's message counts for nothing", async () => {
    const [contact, other] = [await add({ guestCount: 2 }), await add({ guestCount: 2 })];
    const [foreign] = await messages(other);
    expect(await setRead(editor, contact, true, [foreign.id])).toEqual({
      readCount: 0,
      unreadCount: 1,
    });
    const [record] = await admin.list('readStatusesByContact', { contactId: contact.id });
    expect(await editor.list('readStatusesByContact', { contactId: contact.id })).toEqual([]);
    await expect(editor.call('getUserReadStatus', { id: record.id })).rejects.toThrow(
      'Unauthorized',
    );
  });
});

describe('deleting and exporting', () => {
  test('by default the messages stay, detached, with their files', async () => {
    const { contact, first } = await contactWithEverything();
    await remove(contact);
    expect(await tracesOf(contact.id)).toEqual([]);
    expect(await admin.call('getContactCommunication', { id: first.id })).toMatchObject({
      contactId: null,
    });
    expect(await backend.bucket().keys(`protected/admin/mail/${first.id}/`)).toHaveLength(2);
  });

  test('messages that were kept, or never had a contact, are exported and erased by their address', async () => {
    const { contact, first, signs } = await contactWithEverything();
    await remove(contact);
    await backend.receiveMail(
      `From: ${contact.email.toUpperCase()}\r\nAuto-Submitted: auto-replied\r\nSubject: Abwesend\r\n\r\nBin im Urlaub.`,
    );
    const again = await add({ email: contact.email });
    const files = await exported(again);
    expect(strFromU8(files['auskunft.txt'])).toMatch(/Erste Frage.*Bin im Urlaub/s);
    expect(Object.keys(files)).toContain(`e-mails/2031-05-10-${first.id}.eml`);

    await remove(again, true);
    expect(await tracesOf(...signs, 'Bin im Urlaub')).toEqual([]);
  });

  test('a delete that is cut off at each of its writes in turn is finished by repeating it', async () => {
    const { contact, signs } = await contactWithEverything(12);
    const cut = { caller: 'contacts', status: 400, code: 'InternalFailure' };
    await backend.fail({ ...cut, service: 's3', operation: 'DeleteObject' });
    await expect(remove(contact, true)).rejects.toThrow('[FAILED]');
    await expect(log(contact)).rejects.toThrow('Kontakt nicht gefunden');

    let interruptions = 0;
    for (; await reload(contact); interruptions++) {
      await backend.clearFaults();
      // Each attempt gets to renew the mark and to make one more write.
      await backend.fail({
        ...cut,
        service: 'dynamodb',
        operation: 'TransactWriteItems',
        after: 2,
      });
      await admin.attempt('deleteContact', { input: { id: contact.id } });
      expect(interruptions).toBeLessThan(10);
    }
    expect(interruptions).toBeGreaterThan(3);
    expect(await tracesOf(...signs)).toEqual([]);
  });

  test('erasing a guest who enquired, wrote and was answered leaves their address nowhere', async () => {
    const guest = { firstName: 'Vera', lastName: 'Vergessen', email: 'vera@example.org' };
    await enquire(guest);
    const raw = await new MailComposer({
      from: 'Vera Vergessen <vera@example.org>',
      to: 'moin@example.org',
      subject: 'Anfahrt',
      text: 'Moin, anbei unser Fahrplan.',
      attachments: [{ filename: 'fahrplan.txt', content: 'Ankunft 15 Uhr' }],
    })
      .compile()
      .build();
    const { messageId } = await backend.receiveMail(raw.toString());
    const contact = (await admin.list('listContacts')).find(({ email }) => email === guest.email);
    await admin.call('sendEmailMutation', { to: guest.email, subject: 'Re', message: 'Danke' });
    await setRead(admin, contact, true);
    const ids = (await messages(contact)).map(({ id }) => id);
    const signs = [contact.id, guest.email, guest.lastName, messageId, ...ids];
    expect(await tracesOf(...signs)).toContainEqual(expect.stringContaining('original.eml'));

    await remove(contact, true);
    expect(await tracesOf(...signs)).toEqual([]);
    expect(JSON.stringify(await backend.table('Claim').all())).not.toMatch(/vera|vergessen/i);
  });

  test('a delete waits for a message that the index does not show yet', async () => {
    const contact = await add();
    await backend.lagIndexes(true);
    const { id } = await log(contact, { direction: 'INBOUND' });
    const deleting = remove(contact, true);
    await expect.poll(async () => (await reload(contact)).deletingSince).not.toBeNull();
    await backend.lagIndexes(false);
    await deleting;
    expect(await tracesOf(contact.id, id)).toEqual([]);
  });

  test('a contact with a booking is kept, and the refusal names the stay', async () => {
    const contact = await add();
    await book('2031-08-01', '2031-08-08', { contactId: contact.id });
    await expect(remove(contact, true)).rejects.toThrow('01.08.2031 – 08.08.2031');
    expect((await reload(contact)).deletingSince).toBeNull();
  });

  test('the export holds every record and mail of the contact, and nothing of another', async () => {
    const { contact, first } = await contactWithEverything();
    const other = await add({ originalMessage: 'Fremd' });
    await book('2031-09-01', '2031-09-05', { contactId: contact.id, notes: 'Kommt spät' });
    const files = await exported(contact);

    const data = JSON.parse(strFromU8(files['daten.json']));
    expect(data).toMatchObject({
      contact: { email: contact.email },
      communications: { length: 3 },
      spam: [{ content: 'Gewinn' }],
      readRecords: { length: 6 },
      bookings: [{ notes: 'Kommt spät', history: { length: 1 } }],
    });
    expect(strFromU8(files['auskunft.txt'])).toMatch(/01\.09\.2031 – 05\.09\.2031.*Erste Frage/s);
    expect(strFromU8(files[`e-mails/2031-05-10-${first.id}.eml`])).toContain('Subject: Original');
    expect(JSON.stringify(data)).not.toContain(other.id);
  });
});

describe('users', () => {
  const save = (input, caller = admin) => caller.call('saveUser', { input });

  test('an invitation is mailed, can be sent again, and is refused for a known address', async () => {
    const user = await save({ email: ' Helfer@Example.org', role: 'EDITOR' });
    await save({ id: user.id, resendInvitation: true });
    expect(await admin.call('listUsers')).toContainEqual({
      ...user,
      email: 'helfer@example.org',
      invited: true,
    });
    const mails = await backend.mails();
    expect(mails.filter(({ recipients }) => recipients.includes(user.email))).toHaveLength(2);
    await expect(save({ email: 'HELFER@example.org', role: 'ADMIN' })).rejects.toThrow(
      '[DUPLICATE]',
    );
  });

  test('the last admin stays, also while another is only invited', async () => {
    await save({ email: 'eingeladen@example.org', role: 'ADMIN' });
    for (const change of [{ role: 'EDITOR' }, { enabled: false }]) {
      await expect(save({ id: admin.userId, ...change })).rejects.toThrow('letzte Administrator');
    }
  });

  test('of two admins who remove each other at once one stays, and the other has no way back', async () => {
    const second = await backend.signIn({ email: 'zweite@example.org', groups: ['admin'] });
    const outcomes = await Promise.allSettled([
      save({ id: second.userId, role: 'EDITOR' }, admin),
      save({ id: admin.userId, role: 'EDITOR' }, second),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const [winner, loser] = outcomes[0].status === 'fulfilled' ? [admin, second] : [second, admin];
    await expect(save({ id: loser.userId, role: 'ADMIN' }, loser)).rejects.toThrow('[FORBIDDEN]');
    await save({ id: loser.userId, role: 'ADMIN' }, winner);
  });
});
