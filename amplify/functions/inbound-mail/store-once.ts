import { getRow } from '../../shared/tables';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

const KEEP_SECONDS = 30 * 86_400;

const claimId = (sesId: string) => `received/${sesId}`;
const filesClaimId = (sesId: string) => `receiving/${sesId}`;
const purgeAt = (tx: Transaction) => Math.ceil(tx.now.getTime() / 1000) + KEEP_SECONDS;

/** Before the first file is written: whatever record this delivery gets must have the files' id. */
export function announceFiles(id: string, sesId: string): Promise<void> {
  return transact(async (tx) => {
    if (await tx.get('Claim', filesClaimId(sesId))) return;
    tx.put('Claim', { id: filesClaimId(sesId), ownerId: id, purgeAt: purgeAt(tx) });
  });
}

export async function announcedId(sesId: string): Promise<string | undefined> {
  return (await getRow('Claim', filesClaimId(sesId)))?.ownerId ?? undefined;
}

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
    tx.put('Claim', { id: claimId(sesId), ownerId: id, purgeAt: purgeAt(tx) });
    return store(tx);
  });
}
