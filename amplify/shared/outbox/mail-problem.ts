import type { Row } from '../../data/rows';
import type { Transaction } from '../transaction';
import { storeEntry, usualExpiry } from './store-entry';

type Mail = Row<'ContactCommunication'>;

async function expireAt(tx: Transaction, id: string, purgeAt: number | null): Promise<void> {
  const [entry, letter] = await Promise.all([
    tx.get('OutboxEntry', id),
    tx.get('OutboxLetter', id),
  ]);
  if (entry) tx.put('OutboxEntry', { ...entry, purgeAt });
  if (letter) tx.put('OutboxLetter', { ...letter, purgeAt });
}

/** Marks a sent mail that came back, and keeps its letter for as long as that stands in "Heute". */
export async function noteBounce(
  tx: Transaction,
  sent: Mail,
  diagnosis: string | undefined,
): Promise<Mail> {
  const mail = tx.put('ContactCommunication', {
    ...sent,
    deliveryState: 'SENT',
    deliveryProblem: null,
    mailProblem: 'UNDELIVERED',
    mailProblemAt: tx.now.toISOString(),
    mailProblemDetail: diagnosis,
  });
  const entry = await tx.get('OutboxEntry', sent.id);
  // What came back did go out, so one row in "Heute" says it all.
  if (entry) tx.put('OutboxEntry', { ...entry, state: 'SENT', problem: null, openSince: null });
  await expireAt(tx, sent.id, null);
  return mail;
}

/** Counts as reported: another notification would only come back too. */
export async function noteBouncedNotice(tx: Transaction, id: string): Promise<void> {
  const entry = await tx.get('OutboxEntry', id);
  if (entry?.kind !== 'NOTICE') return;
  const now = tx.now.toISOString();
  const problem = 'Sie kam zurück. Bitte prüfen Sie Ihre eigene Adresse in den Einstellungen.';
  await storeEntry(tx, { ...entry, state: 'FAILED', problem, openSince: now, reportedAt: now });
}

/** The mail keeps its mark, but without a time it is no longer in the index that "Heute" reads. */
export async function closeMailProblem(tx: Transaction, id: string): Promise<void> {
  const mail = await tx.get('ContactCommunication', id);
  if (!mail?.mailProblemAt) return;
  tx.put('ContactCommunication', { ...mail, mailProblemAt: null });
  await expireAt(tx, id, usualExpiry(tx.now));
}
