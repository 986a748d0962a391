import { BellOff, MailWarning } from 'lucide-react';
import { formatInstant } from '#domain/days/format-day';
import { mailPath } from '#domain/mail/mail-values';
import type { OutboxEntry } from '#api/mail/outbox';
import { TodayRow, TodayRows } from '#kit';
import { DELIVERY_TONES, describeDelivery } from './describe-delivery';
import { ProblemActions } from './problem-actions';

const VERDICTS = {
  WAITING: 'noch nicht gesendet',
  SENT: 'gesendet',
  FAILED: 'nicht gesendet',
  UNKNOWN: 'vielleicht nicht gesendet',
};

function UnsentRow({ entry }: { entry: OutboxEntry }) {
  const isMail = entry.kind === 'MAIL';
  const what = isMail ? `E-Mail an ${entry.address}` : 'Benachrichtigung an Sie';
  return (
    <TodayRow
      icon={isMail ? MailWarning : BellOff}
      tone={DELIVERY_TONES[entry.state]}
      title={`${what} ${VERDICTS[entry.state]}`}
      detail={`„${entry.subject}“ vom ${formatInstant(entry.createdAt)}. ${describeDelivery(entry)}`}
      to={isMail || entry.contactId ? mailPath(entry) : undefined}
      action={<ProblemActions id={entry.id} entry={entry} />}
    />
  );
}

export function UnsentToday() {
  return (
    <TodayRows part="unsent" errorPrefix="Fehler beim Laden des Postausgangs">
      {(entries) => entries.map((entry) => <UnsentRow key={entry.id} entry={entry} />)}
    </TodayRows>
  );
}
