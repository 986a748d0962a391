import type { Row } from '../../data/rows';
import { requireContact } from '../../shared/contacts/add-contact';
import { readersOf } from '../../shared/contacts/readers-of';
import { inBatches } from '../../shared/in-batches';
import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { messagesOf } from './contact-records';
import { countIncoming, discountMessages, markMessages, readBy } from './read-records';
import { repoint, type Merge } from './merge-rows';

const TRANSACTION_ITEMS = 100;
/** Ten of the largest mails stay within a transaction's 4 MB. */
const MOST_MESSAGES = 10;

/** A message is three rows and a read record per reader; each contact two, and a count per reader. */
async function batchSize(contactId: string): Promise<number> {
  const readers = (await getRow('ContactReaders', contactId))?.userIds.length ?? 0;
  const fitting = Math.floor((TRANSACTION_ITEMS - 4 - 2 * readers) / (readers + 3));
  return Math.max(1, Math.min(fitting, MOST_MESSAGES));
}

async function moveBatch(tx: Transaction, merge: Merge, ids: readonly string[]): Promise<void> {
  const duplicate = await tx.get('Contact', merge.from);
  const stored = await tx.getAll('ContactCommunication', ids);
  const messages = stored.filter(({ contactId }) => contactId === merge.from);
  if (!duplicate || messages.length === 0) return;

  const read = new Map<string, Row<'ContactCommunication'>[]>();
  for (const userId of await readersOf(tx, merge.from)) {
    read.set(userId, await readBy(tx, userId, messages));
  }
  await discountMessages(tx, duplicate, messages);
  const kept = await requireContact(tx, merge.to);
  const contact = tx.put('Contact', {
    ...kept,
    awaitingReplySince: kept.awaitingReplySince ?? duplicate.awaitingReplySince,
    incomingCount: kept.incomingCount + countIncoming(messages),
    communicationCount: (kept.communicationCount ?? 0) + messages.length,
  });
  for (const [userId, own] of read) await markMessages(tx, { userId, contact, read: true }, own);
  for (const { id } of messages) {
    await repoint(tx, merge, id, ['ContactCommunication', 'SpamCommunication', 'OutboxEntry']);
  }
}

/** Moves the messages that the index shows, each read by whoever had read it. */
export async function moveMessages(merge: Merge): Promise<void> {
  const ids = (await messagesOf(merge.from)).map(({ id }) => id);
  for (const batch of inBatches(ids, await batchSize(merge.from))) {
    await transact((tx) => moveBatch(tx, merge, batch));
  }
}
