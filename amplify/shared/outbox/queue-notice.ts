import { randomUUID } from 'node:crypto';
import { normaliseAddress } from '#domain/input/email-address';
import type { HostNotice } from '#domain/mail/notices';
import { ALL } from '../../data/rows';
import type { Transaction } from '../transaction';
import { writeLetter, type NoticeLetter } from './outbox-letter';
import { tryAfterCommit, type Queued } from './queued';
import { storeEntry } from './store-entry';

export interface NoticeOptions extends Pick<NoticeLetter, 'to' | 'repeatable'> {
  /** Makes it happen once. */
  id?: string;
  /** Whom it names. Their timeline shows it, and it is exported and erased with them. */
  contactId?: string | null;
  address?: string | null;
  bookingId?: string | null;
}

/** Notifies the hosts if the transaction commits. Writes two rows, and needs NOTIFY_NEEDS. */
export async function queueNotice(
  tx: Transaction,
  notice: HostNotice,
  { id: once, to, repeatable, address, ...about }: NoticeOptions = {},
): Promise<Queued> {
  const earlier = once && (await tx.get('OutboxEntry', once));
  if (earlier) return { id: earlier.id, outcome: earlier };
  const id = once ?? randomUUID();
  await writeLetter(tx, id, { kind: 'NOTICE', notice, to, repeatable });
  await storeEntry(tx, {
    ...about,
    id,
    kind: 'NOTICE',
    subject: notice.title,
    address: address ? normaliseAddress(address) : null,
    state: 'WAITING',
    canResend: true,
    openSince: tx.now.toISOString(),
    listKey: ALL,
  });
  return tryAfterCommit(tx, id);
}
