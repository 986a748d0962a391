import { fullName } from '#domain/contacts/full-name';
import { deleteFiles } from '../../shared/files';
import { inBatches } from '../../shared/in-batches';
import { forgetEntry } from '../../shared/outbox/erase-outbox';
import { getRow, getRows } from '../../shared/tables';
import { transact } from '../../shared/transact';
import { filesOfMail, ownerOf } from './contact-records';
import { discountMessages } from './read-records';

const TRANSACTION_ITEMS = 100;
/** Ten of the largest mails stay within a transaction's 4 MB. */
const MOST_MESSAGES = 10;

/** A message is four rows and a read record per reader; each reader a count; the contact two rows. */
async function batchSize(contactId: string | null | undefined): Promise<number> {
  const readers = (await getRow('ContactReaders', contactId ?? ''))?.userIds.length ?? 0;
  const fitting = Math.floor((TRANSACTION_ITEMS - 2 - readers) / (readers + 4));
  return Math.max(1, Math.min(fitting, MOST_MESSAGES));
}

/**
 * Deletes a contact's messages, or detaches them from it. Files go before their row, which is all
 * that knows of them, and every batch leaves the counts right: it can stop anywhere and be repeated.
 */
export async function removeMessages(
  contactId: string | null | undefined,
  ids: readonly string[],
  how: 'delete' | 'detach',
): Promise<void> {
  const isOwn = (message: { contactId?: string | null }) =>
    (message.contactId ?? null) === (contactId ?? null);

  for (const batch of inBatches(ids, await batchSize(contactId))) {
    if (how === 'delete') {
      const messages = (await getRows('ContactCommunication', batch)).filter(isOwn);
      await deleteFiles((await Promise.all(messages.map(filesOfMail))).flat());
    }
    await transact(async (tx) => {
      const contact = await tx.get('Contact', contactId ?? '');
      const messages = (await tx.getAll('ContactCommunication', batch)).filter(isOwn);
      if (contact) await discountMessages(tx, contact, messages);
      for (const message of messages) {
        // A mail that was rescued from the spam has left an entry there, under the same id.
        const spam = await tx.get('SpamCommunication', message.id);
        if (spam) await tx.delete('SpamCommunication', spam.id);
        await forgetEntry(tx, message.id);
        if (how === 'delete') await tx.delete('ContactCommunication', message.id);
        else
          tx.put('ContactCommunication', {
            ...message,
            ...(message.deliveryState === 'WAITING' && { deliveryState: 'FAILED' }),
            contactId: null,
            ...(contact && { ownerAddress: ownerOf(contact), ownerName: fullName(contact) }),
          });
      }
    });
  }
}
