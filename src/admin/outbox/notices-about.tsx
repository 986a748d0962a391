import { Bell } from 'lucide-react';
import { formatInstant } from '#domain/days/format-day';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import { useNoticesAbout, type OutboxEntry } from '#api/mail/outbox';
import { LoadFailure, RowList, TodayRow } from '#kit';
import styles from './notices-about.module.css';
import { DELIVERY_TONES, describeDelivery } from './describe-delivery';
import { ProblemActions } from './problem-actions';

function outcomeOf(entry: OutboxEntry): string {
  if (entry.state !== 'SENT')
    return `${DELIVERY_STATE_LABELS[entry.state]}. ${describeDelivery(entry)}`;
  return entry.channel === 'PUSH' ? 'Aufs Handy gesendet' : 'Per E-Mail gesendet';
}

/** Below the messages, and folded while all is well, since the guest took no part in these. */
export function NoticesAbout({ contactId }: { contactId: string }) {
  const query = useNoticesAbout(contactId);
  const notices = query.data ?? [];
  return (
    <>
      <LoadFailure query={query} errorPrefix="Fehler beim Laden der Benachrichtigungen" />
      {notices.length > 0 && (
        <details className={styles.notices} open={notices.some(({ openSince }) => openSince)}>
          <summary>Benachrichtigungen an Sie ({notices.length})</summary>
          <RowList>
            {notices.map((entry) => (
              <TodayRow
                key={entry.id}
                icon={Bell}
                tone={DELIVERY_TONES[entry.state]}
                title={`Benachrichtigung „${entry.subject}“`}
                detail={`${formatInstant(entry.createdAt)} · ${outcomeOf(entry)}`}
                action={<ProblemActions id={entry.id} entry={entry} />}
              />
            ))}
          </RowList>
        </details>
      )}
    </>
  );
}
