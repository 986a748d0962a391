import { MAIL_PROBLEM_LABELS, type MailProblem } from '#domain/mail/mail-values';
import { DELIVERY_STATE_LABELS } from '#domain/outbox/delivery';
import { useOutboxEntry } from '#api/mail/outbox';
import { Notice, Row } from '#kit';
import { describeDelivery } from '../outbox/describe-delivery';
import { ProblemActions } from '../outbox/problem-actions';
import type { AnyMail } from './any-mail';
import { OriginalButton } from './mail-files';

const OPEN_ORIGINAL = 'Laden Sie das Original herunter und öffnen Sie es in Ihrem Mailprogramm.';
const ADVICE: Record<MailProblem, string> = {
  UNDELIVERED: 'Diese E-Mail kam zurück. Bitte prüfen Sie die Adresse oder rufen Sie an.',
  UNREADABLE: `Der Inhalt dieser E-Mail ließ sich nicht lesen. ${OPEN_ORIGINAL}`,
  FAILED: `Diese E-Mail ließ sich auch nach mehreren Versuchen nicht verarbeiten und wurde nicht auf Betrug geprüft. ${OPEN_ORIGINAL}`,
};

function Actions({ mail }: { mail: AnyMail }) {
  const { data: entry } = useOutboxEntry(mail.id);
  // A spam entry has its own row in "Heute", which its review ends.
  const isOpen = 'direction' in mail && Boolean(mail.mailProblemAt);
  return (
    <Row>
      <OriginalButton mail={mail} />
      <ProblemActions id={mail.id} entry={entry} hasOpenProblem={isOpen} />
    </Row>
  );
}

export function MailProblemNotice({ mail }: { mail: AnyMail }) {
  const { mailProblem, mailProblemDetail, deliveryProblem } = mail;
  const state = mail.deliveryState ?? 'SENT';
  if (!mailProblem && state === 'SENT') return null;
  return (
    <Notice
      tone="warning"
      title={mailProblem ? MAIL_PROBLEM_LABELS[mailProblem] : DELIVERY_STATE_LABELS[state]}
      action={<Actions mail={mail} />}
    >
      {mailProblem ? ADVICE[mailProblem] : describeDelivery({ state, problem: deliveryProblem })}{' '}
      {mailProblemDetail && `Meldung des Mailservers: ${mailProblemDetail}`}
    </Notice>
  );
}
