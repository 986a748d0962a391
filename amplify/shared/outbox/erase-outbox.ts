import { normaliseAddress } from '#domain/input/email-address';
import { inBatches } from '../in-batches';
import { queryRows } from '../tables';
import { transact } from '../transact';
import type { Transaction } from '../transaction';
import type { Entry } from './store-entry';

export const outboxOfContact = (contactId: string): Promise<Entry[]> =>
  queryRows('OutboxEntry', { index: 'byContact', key: ['contactId', contactId] });

/** What went to this address, or names it, and belongs to no contact. */
export async function outboxOfAddress(address: string | null | undefined): Promise<Entry[]> {
  if (!address) return [];
  const key = normaliseAddress(address);
  const entries = await queryRows('OutboxEntry', { index: 'byAddress', key: ['address', key] });
  return entries.filter(({ contactId }) => !contactId);
}

/** At most two rows. What was waiting is not sent. */
export async function forgetEntry(tx: Transaction, id: string): Promise<void> {
  if (!(await tx.get('OutboxEntry', id))) return;
  await Promise.all([tx.delete('OutboxEntry', id), tx.delete('OutboxLetter', id)]);
}

export async function eraseEntries(entries: readonly Entry[]): Promise<void> {
  for (const batch of inBatches(entries, 10)) {
    await transact((tx) => Promise.all(batch.map(({ id }) => forgetEntry(tx, id))));
  }
}
