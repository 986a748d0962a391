import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

const KEEP_SECONDS = 30 * 86_400;

const claimId = (sesId: string) => `received/${sesId}`;

export async function isStored(id: string, sesId: string): Promise<boolean> {
  const rows = await Promise.all([
    getRow('Claim', claimId(sesId)),
    getRow('ContactCommunication', id),
    getRow('SpamCommunication', id),
  ]);
  return rows.some(Boolean);
}

/** Runs `store` unless this delivery, or another of the same mail, has been stored meanwhile. */
export function storeOnce<T>(
  id: string,
  sesId: string,
  store: (tx: Transaction) => Promise<T>,
): Promise<T | undefined> {
  return transact(async (tx) => {
    const rows = await Promise.all([
      tx.guard('Claim', claimId(sesId)),
      tx.guard('ContactCommunication', id),
      tx.guard('SpamCommunication', id),
    ]);
    if (rows.some(Boolean)) return undefined;
    const purgeAt = Math.ceil(tx.now.getTime() / 1000) + KEEP_SECONDS;
    tx.put('Claim', { id: claimId(sesId), ownerId: id, purgeAt });
    return store(tx);
  });
}
