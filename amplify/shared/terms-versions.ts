import { TERMS } from '#domain/texts/defaults/terms';
import { termsVersionId } from '#domain/texts/text-input';
import type { Transaction } from './transaction';

/**
 * Makes sure that the terms on show are kept in full under their version, which bookings record.
 * A kept text is never changed: where a release has reworded the built-in terms, they get the next.
 */
export async function keepCurrentTerms(tx: Transaction): Promise<void> {
  const current = await tx.guard('SiteText', 'agb');
  const body = current?.body ?? TERMS;
  let version = current?.version ?? 0;
  const kept = await tx.get('SiteText', termsVersionId(version));
  if (kept?.body === body) return;
  if (kept) {
    version++;
    tx.put('SiteText', { ...current, id: 'agb', version });
  }
  tx.put('SiteText', { id: termsVersionId(version), body, version, createdBy: current?.createdBy });
}
