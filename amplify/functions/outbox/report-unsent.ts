import { isBeingTried } from '../../shared/outbox/attempt';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Entry } from '../../shared/outbox/store-entry';
import { transact } from '../../shared/transact';
import { openEntries } from './open-entries';

const NOTICE = {
  title: 'Bitte prüfen Sie den Versand',
  message:
    'E-Mails oder Benachrichtigungen gingen nicht oder nicht sicher hinaus. Unter „Heute“ sehen Sie, welche, und können sie erneut senden.',
  priority: 'high',
} as const;

/** With the notice's own rows, what one transaction takes. */
const AT_ONCE = 90;

const needsHosts = (entry: Entry, now: Date) =>
  Boolean(entry.openSince) &&
  entry.state !== 'WAITING' &&
  !entry.reportedAt &&
  !isBeingTried(entry, now);

/**
 * What the schedule will not send would otherwise wait until the hosts happen to look, and it may
 * be the very notice of an enquiry. So they get one reminder, which is repeated until it is through.
 */
export async function reportUnsent(): Promise<void> {
  const open = await openEntries();
  const ids = open.filter((entry) => needsHosts(entry, new Date())).map(({ id }) => id);
  const isOnItsWay = open.some(
    ({ kind, subject, state }) =>
      kind === 'NOTICE' && subject === NOTICE.title && state === 'WAITING',
  );
  await transact(async (tx) => {
    const entries = await tx.getAll('OutboxEntry', ids.slice(0, AT_ONCE));
    const unreported = entries.filter((entry) => needsHosts(entry, tx.now));
    const reportedAt = tx.now.toISOString();
    for (const entry of unreported) tx.put('OutboxEntry', { ...entry, reportedAt });
    if (unreported.length > 0 && !isOnItsWay) await queueNotice(tx, NOTICE, { repeatable: true });
  });
}
