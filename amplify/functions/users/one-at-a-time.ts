import { Refusal } from '#domain/refusal';
import { transact } from '../../shared/transact';

const LOCK = 'user-change';
/** Longer than the function may run, so that only a crashed holder's lock runs out. */
const LOCK_SECONDS = 30;

/** The user pool has no transactions: two admins could otherwise remove each other at once. */
export async function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  await transact(async (tx) => {
    const now = Math.ceil(tx.now.getTime() / 1000);
    if (((await tx.get('Claim', LOCK))?.purgeAt ?? 0) > now) {
      throw new Refusal(
        'BUSY',
        'Gerade läuft eine andere Änderung. Bitte versuchen Sie es erneut.',
      );
    }
    tx.put('Claim', { id: LOCK, purgeAt: now + LOCK_SECONDS });
  });
  try {
    return await work();
  } finally {
    await transact((tx) => tx.delete('Claim', LOCK));
  }
}
