import { addMilliseconds } from 'date-fns';
import { normaliseAddress } from '#domain/input/email-address';
import { oneLine } from '#domain/mail/plain-text';
import { searchable, storedBodies } from '#domain/mail/stored-mail';
import { UNCONFIRMED_ADDRESS } from '#domain/outbox/delivery';
import { ALL, type Row } from '../../data/rows';
import { addCommunication } from '../contacts/add-communication';
import { findContactByAddress } from '../contacts/contact-addresses';
import { SENDER_ADDRESS } from '../mail/deliver-mail';
import type { Transaction } from '../transaction';
import { bookingBasis } from './booking-basis';
import { needsConfirmation } from './needs-confirmation';
import { readLetter, writeLetter, type MailLetter } from './outbox-letter';
import { tryAfterCommit, type Queued } from './queued';
import { storeEntry, type Entry } from './store-entry';

export interface GuestMail extends Omit<
  MailLetter,
  'kind' | 'followsContact' | 'answersUpTo' | 'basis'
> {
  /** The same id is the same mail, which goes out once. */
  id: string;
  /** Without one, the mail is filed with whoever has the address. */
  contactId?: string | null;
  /** The mail is about this booking as the transaction has it by now, so queue it last. */
  bookingId?: string | null;
  stepKey?: string;
  sentBy?: string;
  /** Why it must not go out. It is then recorded as failed, so that the hosts see the reason. */
  obstacle?: string;
}

type Contact = Row<'Contact'> | undefined;

async function contactOf(tx: Transaction, { contactId, to }: GuestMail): Promise<Contact> {
  const contact = contactId
    ? await tx.get('Contact', contactId)
    : await findContactByAddress(tx, to);
  return contact?.deletingSince ? undefined : contact;
}

async function putInTimeline(tx: Transaction, mail: GuestMail, contact: Contact): Promise<void> {
  const { id, to, subject, bookingId, sentBy, attachments = [] } = mail;
  const bodies = storedBodies([mail.text, mail.appendix].filter(Boolean).join('\n\n'));
  const values = {
    ...{ id, bookingId, subject, sentBy, createdBy: sentBy, isAutomatic: mail.automatic },
    ...bodies,
    attachments: [...attachments],
    hasAttachments: attachments.length > 0,
    contactId: contact?.id,
    type: 'EMAIL_SENT',
    direction: 'OUTBOUND',
    emailFrom: SENDER_ADDRESS,
    emailTo: to,
    emailReferences: mail.references,
    searchText: searchable(to, contact?.firstName, contact?.lastName, subject, bodies.content),
    sentAt: tx.now.toISOString(),
  } as const;
  const earlier = await tx.get('ContactCommunication', id);
  if (earlier) tx.put('ContactCommunication', { ...earlier, ...values });
  // After its cause, which this transaction may put into the timeline too.
  else
    await addCommunication(
      tx,
      { ...values, createdAt: addMilliseconds(tx.now, 1).toISOString() },
      'NONE',
    );
}

/** One that surely never went out, and whose words are no longer true, makes way for new ones. */
async function isReplaced(tx: Transaction, earlier: Entry, mail: GuestMail, basis?: string) {
  if (!earlier.openSince || earlier.state === 'UNKNOWN') return false;
  const letter = await readLetter(tx, earlier.id);
  if (letter?.kind === 'MAIL') return letter.basis !== basis;
  return !mail.obstacle || mail.obstacle !== earlier.problem;
}

/** Sends a mail to a guest if the transaction commits, and files it. Needs SEND_MAIL_NEEDS. */
export async function queueMail(tx: Transaction, given: GuestMail): Promise<Queued> {
  const mail = { ...given, to: normaliseAddress(given.to), subject: oneLine(given.subject) };
  const { id, contactId, bookingId, stepKey, sentBy, obstacle, ...words } = mail;
  const [earlier, filed, contact, basis] = await Promise.all([
    tx.get('OutboxEntry', id),
    tx.get('ContactCommunication', id),
    contactOf(tx, mail),
    bookingId ? bookingBasis(tx, bookingId, mail.automatic) : undefined,
  ]);
  if (!earlier && filed) return { id, outcome: { state: filed.deliveryState ?? 'SENT' } };
  const followsContact = normaliseAddress(contact?.email ?? '') === mail.to;
  if (earlier && !(await isReplaced(tx, earlier, mail, basis))) {
    // A try at a corrected address is left to the schedule, which readdresses the letter.
    return earlier.address === mail.to ? tryAfterCommit(tx, id) : { id, outcome: earlier };
  }

  await putInTimeline(tx, mail, contact);
  const answersUpTo = contact?.incomingCount;
  const letter: MailLetter = { ...words, kind: 'MAIL', followsContact, answersUpTo, basis };
  const problem =
    obstacle ?? ((await needsConfirmation(letter, contact)) ? UNCONFIRMED_ADDRESS : null);
  await writeLetter(tx, id, letter);
  await storeEntry(tx, {
    ...{ id, bookingId, stepKey, subject: mail.subject },
    kind: 'MAIL',
    contactId: contact?.id,
    address: mail.to,
    state: problem ? 'FAILED' : 'WAITING',
    problem,
    canResend: !obstacle,
    openSince: tx.now.toISOString(),
    listKey: ALL,
  });
  return tryAfterCommit(tx, id);
}
