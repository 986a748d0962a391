import { randomUUID } from 'node:crypto';
import { subMinutes } from 'date-fns';
import { writeStayNote } from '#domain/contacts/stay-in-note';
import { isSameWish, wishAfter, wishOf, type Wish } from '#domain/contacts/wish';
import { berlinDay } from '#domain/days/berlin-time';
import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';
import { addCommunication } from './add-communication';
import { requireContact } from './add-contact';

async function keepAsNote(tx: Transaction, contact: Row<'Contact'>): Promise<void> {
  const content = writeStayNote(contact);
  if (!content) return;
  const note = { type: 'NOTE', direction: 'OUTBOUND', subject: 'Bisheriger Reisewunsch' } as const;
  // Dated before the message that replaces it, so that the newest wish stays on top.
  const sentAt = subMinutes(tx.now, 1).toISOString();
  const values = { ...note, ...wishOf(contact), content, sentAt };
  await addCommunication(tx, { ...values, id: randomUUID(), contactId: contact.id }, 'NONE');
}

/** Lets a contact's current wish, and with `enquires` its status, follow what a message asks for. */
export async function noteWish(
  tx: Transaction,
  contact: Row<'Contact'>,
  asked: Wish,
  enquires: boolean,
): Promise<Row<'Contact'>> {
  const wish = wishAfter(contact, asked, berlinDay(tx.now));
  const status = enquires && contact.status === 'NEUKONTAKT' ? 'ANFRAGE' : contact.status;
  if (isSameWish(wish, contact) && status === contact.status) return contact;
  const typedIsReplaced = contact.wishEdited && !isSameWish(wish, contact);
  const wishEdited = typedIsReplaced ? null : contact.wishEdited;
  tx.put('Contact', { ...contact, ...wish, wishEdited, status, version: contact.version + 1 });
  if (typedIsReplaced) await keepAsNote(tx, contact);
  return requireContact(tx, contact.id);
}
