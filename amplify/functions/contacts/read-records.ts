import { unreadCount } from '#domain/contacts/unread';
import type { Row } from '../../data/rows';
import { readersOf } from '../../shared/contacts/readers-of';
import { userStatusId } from '../../shared/contacts/user-status-id';
import { idFrom } from '../../shared/ids';
import type { Transaction } from '../../shared/transaction';

type Message = Row<'ContactCommunication'>;

// The key makes each record unique, and lets a delete find it without an index.
const readRecordId = (userId: string, messageId: string) => idFrom('read', userId, messageId);

export const countIncoming = (messages: readonly Message[]) =>
  messages.filter(({ direction }) => direction === 'INBOUND').length;

/** Those of the messages that the user has read. */
export async function readBy(tx: Transaction, userId: string, messages: readonly Message[]) {
  const ids = messages.map(({ id }) => readRecordId(userId, id));
  const read = new Set((await tx.getAll('UserReadStatus', ids)).map((row) => row.communicationId));
  return messages.filter(({ id }) => read.has(id));
}

/** Changes the user's read records and count together. Messages already so are left alone. */
export async function markMessages(
  tx: Transaction,
  { userId, contact, read }: { userId: string; contact: Row<'Contact'>; read: boolean },
  messages: readonly Message[],
): Promise<{ readCount: number; unreadCount: number }> {
  const contactId = contact.id;
  const now = tx.now.toISOString();
  const alreadyRead = await readBy(tx, userId, messages);
  const changing = messages.filter((message) => alreadyRead.includes(message) !== read);
  for (const { id: communicationId } of changing) {
    const id = readRecordId(userId, communicationId);
    if (read) tx.put('UserReadStatus', { id, userId, communicationId, contactId, readAt: now });
    else await tx.delete('UserReadStatus', id);
  }

  const readers = await readersOf(tx, contactId);
  if (!readers.includes(userId)) {
    tx.put('ContactReaders', { id: contactId, userIds: [...readers, userId] });
  }
  const id = userStatusId(userId, contactId);
  const before = await tx.get('ContactUserStatus', id);
  const readCount = Math.max(
    0,
    (before?.readCount ?? 0) + countIncoming(changing) * (read ? 1 : -1),
  );
  const counts = { readCount, unreadCount: unreadCount(contact.incomingCount, readCount) };
  const lastViewedAt = read ? now : before?.lastViewedAt;
  tx.put('ContactUserStatus', { id, userId, contactId, ...counts, lastViewedAt });
  return counts;
}

/** Takes messages off their contact's counts, and off every user's. */
export async function discountMessages(
  tx: Transaction,
  before: Row<'Contact'>,
  messages: readonly Message[],
): Promise<void> {
  const incomingCount = Math.max(0, before.incomingCount - countIncoming(messages));
  const losesLastIncoming = incomingCount === 0 && before.incomingCount > 0;
  const losesOriginal = messages.some(({ id }) => id === before.originalCommunicationId);
  const contact = tx.put('Contact', {
    ...before,
    ...(losesOriginal && { originalMessage: null, originalCommunicationId: null }),
    incomingCount,
    communicationCount: Math.max(0, (before.communicationCount ?? 0) - messages.length),
    awaitingReplySince: losesLastIncoming ? null : before.awaitingReplySince,
  });
  for (const userId of await readersOf(tx, contact.id)) {
    await markMessages(tx, { userId, contact, read: false }, messages);
  }
}
