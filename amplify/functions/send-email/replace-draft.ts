import { idFrom } from '../../shared/ids';
import { storeEntry, usualExpiry } from '../../shared/outbox/store-entry';
import type { Transaction } from '../../shared/transaction';

/**
 * A host whose mail did not go out may change a word and press "Senden" again. The first version
 * must then not follow by schedule. Both come from one form, and so have one `requestId`.
 */
export async function replaceDraft(tx: Transaction, requestId: string, id: string): Promise<void> {
  const claimId = `draft/${idFrom(requestId)}`;
  const earlierId = (await tx.get('Claim', claimId))?.ownerId;
  if (earlierId === id) return;
  tx.put('Claim', { id: claimId, ownerId: id, purgeAt: usualExpiry(tx.now) });
  const earlier = await tx.get('OutboxEntry', earlierId ?? '');
  if (!earlier?.openSince || earlier.state === 'UNKNOWN') return;
  const problem = 'Eine geänderte Fassung hat sie ersetzt.';
  await storeEntry(tx, { ...earlier, state: 'FAILED', problem, openSince: null, canResend: false });
}
