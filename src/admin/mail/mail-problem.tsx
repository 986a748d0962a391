import { MAIL_PROBLEM_LABELS, type MailProblem } from '#domain/mail/mail-values';
import { Notice } from '#kit';
import type { AnyMail } from './any-mail';
import { OriginalButton } from './mail-files';

const OPEN_ORIGINAL = 'Laden Sie das Original herunter und öffnen Sie es in Ihrem Mailprogramm.';
const ADVICE: Record<MailProblem, string> = {
  UNDELIVERED: 'Diese E-Mail kam zurück. Bitte prüfen Sie die Adresse oder rufen Sie an.',
  UNREADABLE: `Der Inhalt dieser E-Mail ließ sich nicht lesen. ${OPEN_ORIGINAL}`,
  FAILED: `Diese E-Mail ließ sich auch nach mehreren Versuchen nicht verarbeiten und wurde nicht auf Betrug geprüft. ${OPEN_ORIGINAL}`,
};

export function MailProblemNotice({ mail }: { mail: AnyMail }) {
  if (!mail.mailProblem) return null;
  return (
    <Notice
      tone="warning"
      title={MAIL_PROBLEM_LABELS[mail.mailProblem]}
      action={<OriginalButton mail={mail} />}
    >
      {ADVICE[mail.mailProblem]}{' '}
      {mail.mailProblemDetail && `Meldung des Mailservers: ${mail.mailProblemDetail}`}
    </Notice>
  );
}
