import { Refusal } from '#domain/refusal';
import { requireContact } from '../../shared/contacts/add-contact';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { messagesOf } from './contact-records';
import { markMessages } from './read-records';

/** With the contact and the counts, this stays within a transaction's 100 items. */
const BATCH = 90;
const MOST_IDS = 5000;

export const setReadState: Operation<'setReadState'> = async ({ input }, { userId = '' }) => {
  const { contactId, read } = input;
  const ids = input.communicationIds ?? (await messagesOf(contactId)).map(({ id }) => id);
  if (ids.length > MOST_IDS)
    throw new Refusal('LIMIT', 'Das sind zu viele Nachrichten auf einmal.');

  const mark = (batch: string[]) =>
    transact(async (tx) => {
      // Whatever removes a message also writes its contact, so this one guard covers them all.
      await tx.guard('Contact', contactId);
      const contact = await requireContact(tx, contactId);
      const messages = await tx.getAll('ContactCommunication', batch);
      const own = messages.filter((message) => message.contactId === contactId);
      return markMessages(tx, { userId, contact, read }, own);
    });

  const [last = [], ...others] = inBatches([...new Set(ids)], BATCH);
  for (const batch of others) await mark(batch);
  return mark(last);
};
