import { normaliseAddress } from '#domain/input/email-address';
import { ALL, type NewRow, type Row } from '../../data/rows';
import type { Transaction } from '../transaction';
import { requireContact } from './add-contact';

/** What a message means for the promise of an answer: it asks for one, is one, or neither. */
export type ReplyEffect = 'AWAITS_REPLY' | 'IS_REPLY' | 'NONE';

/** Adds a timeline entry and keeps its contact's counts and times in step. */
export async function addCommunication(
  tx: Transaction,
  values: Omit<NewRow<'ContactCommunication'>, 'mailboxKey' | 'ownerAddress'>,
  effect: ReplyEffect,
): Promise<Row<'ContactCommunication'>> {
  if (values.contactId) {
    const contact = await requireContact(tx, values.contactId);
    const time = tx.now.toISOString();
    const waiting = contact.awaitingReplySince;
    tx.put('Contact', {
      ...contact,
      incomingCount: contact.incomingCount + (values.direction === 'INBOUND' ? 1 : 0),
      communicationCount: (contact.communicationCount ?? 0) + 1,
      lastActivityAt: time,
      lastContactedAt: effect === 'NONE' ? contact.lastContactedAt : time,
      awaitingReplySince: { AWAITS_REPLY: waiting ?? time, IS_REPLY: null, NONE: waiting }[effect],
    });
  }
  const isMail = values.type === 'EMAIL_RECEIVED' || values.type === 'EMAIL_SENT';
  const correspondent = values.direction === 'INBOUND' ? values.emailReplyTo : values.emailTo;
  return tx.put('ContactCommunication', {
    ...values,
    mailboxKey: isMail ? ALL : null,
    ownerAddress: correspondent && !values.contactId ? normaliseAddress(correspondent) : null,
  });
}
