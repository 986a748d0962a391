import { queryRows } from '../tables';
import type { Transaction } from '../transaction';
import { closeMailProblem } from './mail-problem';
import type { MailLetter } from './outbox-letter';
import type { Entry } from './store-entry';

/** A host's mail answers the guest, and mends an earlier bounce, only once it is really sent. */
export async function noteReply(tx: Transaction, entry: Entry, letter: MailLetter): Promise<void> {
  const contact = await tx.get('Contact', entry.contactId ?? '');
  if (!contact || contact.deletingSince || letter.automatic) return;
  const wroteSince = contact.incomingCount > (letter.answersUpTo ?? 0);
  tx.put('Contact', {
    ...contact,
    lastContactedAt: tx.now.toISOString(),
    awaitingReplySince: wroteSince ? contact.awaitingReplySince : null,
  });
  const bounced = await queryRows('ContactCommunication', {
    index: 'byMailProblem',
    key: ['mailProblem', 'UNDELIVERED'],
    between: ['mailProblemAt', '0', entry.openSince ?? '0'],
  });
  for (const { id } of bounced.filter(({ contactId }) => contactId === contact.id).slice(0, 20)) {
    if (id !== entry.id) await closeMailProblem(tx, id);
  }
}
