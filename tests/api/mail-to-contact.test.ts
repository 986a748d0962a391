import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend';
import { contactDesk } from '../support/contacts';
import { composeMail, SCAM } from '../support/mime';

const backend = await useBackend({ now: '2031-02-10T08:00:00Z', standardData: false });
const { admin } = backend;
const desk = contactDesk(backend);

const PORTAL = 'Ferienportal <noreply@portal.example>';
const july = { checkInDate: '2031-07-03', checkOutDate: '2031-07-10' };
const august = { checkInDate: '2031-08-02', checkOutDate: '2031-08-09' };
const family = { guestCount: 3, childAges: [6] };
const awaiting = { awaitingReplySince: expect.any(String) };

async function receive(fields: Record<string, unknown> = {}) {
  const subject = randomUUID();
  await backend.receiveMail(await composeMail({ ...fields, subject }));
  const mails = await backend.table('ContactCommunication').all();
  const { id } = mails.find((mail) => mail.subject === subject) ?? {};
  return admin.call('getContactCommunication', { id });
}
const contactOf = ({ contactId }: { contactId: string }) => desk.reload({ id: contactId });
const assign = (input: object) => admin.call('assignMail', { input });

describe('"Heute" gets a row', () => {
  test('for each guest of a portal that gives no address', async () => {
    const from = (name: string) =>
      receive({ from: PORTAL, text: `Name: ${name}\nTelefon: 0491 12345\n3. bis 10. Juli` });
    const [greta, jan] = [await from('Greta Fokken'), await from('Jan Ubben')];
    expect([await contactOf(greta), await contactOf(jan)]).toMatchObject([
      {
        firstName: 'Greta',
        email: null,
        phone: '0491 12345',
        incomingCount: 1,
        ...july,
        ...awaiting,
      },
      { firstName: 'Jan', status: 'ANFRAGE', ...awaiting },
    ]);
  });

  test('for a no-reply sender’s other notices, which share one contact', async () => {
    const notice = () => receive({ from: 'Sparbank <noreply@bank.example>' });
    await notice();
    expect(await contactOf(await notice())).toMatchObject({ incomingCount: 2, ...awaiting });
  });

  test('for a known guest who writes through a list', async () => {
    const { id, email } = await desk.add();
    await receive({ from: email, headers: { Precedence: 'bulk' } });
    expect(await desk.reload({ id })).toMatchObject(awaiting);
  });

  test('for a caller with the status Anfrage, which a planned call does not clear', async () => {
    const [caller, regular] = [await desk.add({ status: 'ANFRAGE' }), await desk.add()];
    await admin.call('updateContact', { input: { id: regular.id, status: 'ANFRAGE' } });
    await admin.call('deleteContactCommunication', { input: { id: (await desk.log(caller)).id } });
    await desk.log(caller, { type: 'PHONE_CALL', sentAt: '2031-02-11T08:00:00Z' });
    expect([await desk.reload(caller), await desk.reload(regular)]).toMatchObject([
      awaiting,
      awaiting,
    ]);
    await desk.log(caller, { type: 'PHONE_CALL' });
    const booked = await desk.add({ status: 'ANFRAGE', answered: true });
    expect([(await desk.reload(caller)).awaitingReplySince, booked.awaitingReplySince]).toEqual([
      null,
      null,
    ]);
  });
});

describe('a wish', () => {
  test('without a party leaves the contact’s party alone', async () => {
    const contact = await desk.add({ ...july, ...family });
    await desk.enquire(contact, { ...august, childAges: [] });
    expect(await desk.reload(contact)).toMatchObject({ ...august, ...family });
  });

  test('that the hosts typed is kept as a note when a message replaces it', async () => {
    const contact = await desk.add();
    await admin.call('updateContact', { input: { id: contact.id, ...july } });
    await desk.enquire(contact, august);
    await receive({ from: contact.email, text: 'Ist vom 6. bis 13. September frei?' });
    const notes = (await desk.messages(contact)).filter(({ type }) => type === 'NOTE');
    expect(notes).toMatchObject([{ subject: 'Bisheriger Reisewunsch', ...july }]);
  });

  test('stays with its message while the guest waits for other dates', async () => {
    const contact = await desk.add({ ...july, ...family, status: 'WARTELISTE' });
    await desk.enquire(contact, { ...august, guestCount: 1, subject: 'booking' });
    await receive({ from: contact.email, text: 'Ist vom 2. bis 9. August frei?' });
    expect(await desk.reload(contact)).toMatchObject({ ...july, ...family, status: 'WARTELISTE' });
    const asked = (await desk.messages(contact)).filter(({ direction }) => direction === 'INBOUND');
    expect(asked).toMatchObject([july, august, august]);
  });
});

describe('the hosts', () => {
  test('make a contact of a mail that was taken for automatic, once', async () => {
    const headers = { 'Auto-Submitted': 'auto-replied' };
    const { id } = await receive({ headers, text: 'Ist vom 3. bis 10. Juli frei?' });
    const input = { id, firstName: 'Greta', lastName: 'Fokken', requestId: randomUUID() };
    await expect(assign({ ...input, lastName: ' ' })).rejects.toThrow('INVALID');
    const [moved] = await Promise.all([assign(input), assign(input)]);
    expect(moved).toMatchObject({ isAutomatic: false, ...july });
    expect(await contactOf(moved)).toMatchObject({
      status: 'ANFRAGE',
      incomingCount: 1,
      ...awaiting,
    });
  });

  test('are offered the contact whose conversation a second address continues', async () => {
    const first = await receive();
    await backend.advanceClock({ days: 40 });
    const second = await receive({ references: [first.emailMessageId, '<other@example.net>'] });
    expect(second).toMatchObject({ suggestedContactId: first.contactId, createdContact: true });
    const again = await receive({ from: first.emailFrom, inReplyTo: first.emailMessageId });
    expect(again).toMatchObject({ suggestedContactId: null, contactId: first.contactId });
  });

  test('find a report with the guest whom it is about, whatever it would score', async () => {
    const { id, email } = await desk.add();
    const report = await receive({
      from: 'mailer-daemon@example.net',
      headers: { 'Authentication-Results': 'mx; virus=fail; spam=fail' },
      text: `Final-Recipient: rfc822; ${email}\nAction: delayed\n\n${SCAM}`,
    });
    expect(report).toMatchObject({ contactId: id, isAutomatic: true });
    expect((await desk.reload({ id })).awaitingReplySince).toBeNull();
  });

  test('move a mail to another contact, which leaves no empty one behind', async () => {
    const [known, mail] = [await desk.add({ email: null }), await receive()];
    await assign({ id: mail.id, contactId: known.id });
    expect(await contactOf(mail)).toBeNull();
    expect(await desk.reload(known)).toMatchObject({
      ...{ email: mail.emailReplyTo, incomingCount: 1, awaitingReplySince: mail.createdAt },
    });
    expect((await receive({ from: mail.emailReplyTo })).contactId).toBe(known.id);
  });

  test.each([
    ['an edit', (id: string) => admin.call('updateContact', { input: { id, city: 'Leer' } })],
    ['a note', (id: string) => desk.log({ id }, { isPersonal: true })],
  ])(
    'cannot discard a contact that has had %s, nor lose it by moving its mail',
    async (_, enrich) => {
      const mail = await receive();
      await enrich(mail.contactId);
      await expect(admin.call('discardContact', { mailId: mail.id })).rejects.toThrow('IN_USE');
      await assign({ id: mail.id, contactId: (await desk.add()).id });
      expect(await contactOf(mail)).toMatchObject({ incomingCount: 0, deletingSince: null });
    },
  );
});
