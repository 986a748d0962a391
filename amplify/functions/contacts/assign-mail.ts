import { mailContactSchema } from '#domain/contacts/contact-input';
import { isOnlyItsMail } from '#domain/contacts/only-its-mail';
import { agreedWish, readingsOf } from '#domain/contacts/wish';
import { berlinDay } from '#domain/days/berlin-time';
import { stayAskedIn } from '#domain/inbox/origin';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Schema } from '../../data/resource';
import type { Row } from '../../data/rows';
import { addCommunication } from '../../shared/contacts/add-communication';
import { addContact, requireContact } from '../../shared/contacts/add-contact';
import { moveAddress } from '../../shared/contacts/contact-addresses';
import { noteWish } from '../../shared/contacts/note-wish';
import { idForRequest } from '../../shared/ids';
import { stayFields } from '../../shared/mail/contact-from-mail';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { deleteContact } from './delete-contact';
import { discountMessages, markMessages } from './read-records';

type Mail = Row<'ContactCommunication'>;
type Input = Schema['assignMail']['args']['input'];

async function targetOf(tx: Transaction, id: string, input: Input, mail: Mail) {
  if (!input.contactId) {
    const values = parseInput(mailContactSchema, input);
    return addContact(tx, { ...values, id, source: 'EMAIL', status: 'NEUKONTAKT' });
  }
  const contact = await requireContact(tx, id);
  if (contact.email || !mail.emailReplyTo) return contact;
  await moveAddress(tx, id, undefined, mail.emailReplyTo);
  return tx.put('Contact', { ...contact, email: mail.emailReplyTo, version: contact.version + 1 });
}

/** A mail that was taken for automatic has not been searched for a stay. */
function asPersons(mail: Mail): Mail {
  if (mail.direction !== 'INBOUND' || !mail.isAutomatic) return mail;
  const words = { subject: mail.subject ?? '', text: mail.emailBodyText ?? '' };
  return {
    ...mail,
    ...stayFields(stayAskedIn(words, berlinDay(mail.createdAt))),
    isAutomatic: false,
  };
}

/** Gives the former contact, marked for deletion, where this mail was all that it had. */
async function takeOff(tx: Transaction, former: Row<'Contact'>, mail: Mail) {
  await discountMessages(tx, former, [mail]);
  if (!isOnlyItsMail(former, mail)) return undefined;
  const emptied = await requireContact(tx, former.id);
  return tx.put('Contact', { ...emptied, deletingSince: tx.now.toISOString() });
}

/** Puts a mail into the timeline of a known or a new contact, whatever it was taken for. */
export const assignMail: Operation<'assignMail'> = async ({ input }, caller) => {
  const contactId = input.contactId || idForRequest('contact', input.requestId);
  const { moved, emptied } = await transact(async (tx) => {
    const stored = await tx.get('ContactCommunication', input.id);
    if (!stored?.mailboxKey) throw new Refusal('NOT_FOUND', 'Diese E-Mail gibt es nicht mehr.');
    if (stored.contactId === contactId) return { moved: stored };
    if (stored.contactId && stored.direction === 'OUTBOUND')
      throw new Refusal('INVALID', 'Eine gesendete E-Mail bleibt bei ihrem Empfänger.');

    const former = stored.contactId ? await requireContact(tx, stored.contactId) : undefined;
    const emptied = former && (await takeOff(tx, former, stored));
    const mail = asPersons(stored);
    const target = await targetOf(tx, contactId, input, mail);
    await noteWish(tx, target, agreedWish(readingsOf(mail)), Boolean(mail.checkInDate));
    const awaits = mail.direction === 'INBOUND' && (!former || former.awaitingReplySince);
    const moved = await addCommunication(
      tx,
      { ...mail, contactId, createdContact: false, suggestedContactId: null },
      awaits ? 'AWAITS_REPLY' : 'NONE',
    );
    const contact = await requireContact(tx, contactId);
    await markMessages(tx, { userId: caller.userId ?? '', contact, read: true }, [moved]);
    // The guest has been waiting since the mail came, not since it was moved.
    if (awaits && mail.createdAt < (contact.awaitingReplySince ?? ''))
      tx.put('Contact', { ...contact, awaitingReplySince: mail.createdAt });
    const spam = await tx.get('SpamCommunication', mail.id);
    if (spam) tx.put('SpamCommunication', { ...spam, contactId });
    return { moved, emptied };
  });
  if (emptied) await deleteContact({ input: { id: emptied.id } }, caller);
  return moved;
};
