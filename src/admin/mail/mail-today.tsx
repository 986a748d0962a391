import { MailWarning } from 'lucide-react';
import { mailPath } from '#domain/mail/mail-values';
import { useMailProblems, type ProblemMail } from '#api/mail/mail-problems';
import { TodayRow, TodayRows } from '#kit';
import { ProblemActions } from '../outbox/problem-actions';
import { UnsentToday } from '../outbox/unsent-today';
import { subjectOf } from './any-mail';

function titleOf({ problem, emailFrom, emailTo, correctedTo }: ProblemMail): string {
  if (correctedTo) return `Adresse korrigiert: E-Mail noch an ${correctedTo} senden`;
  return problem === 'UNDELIVERED'
    ? `E-Mail an ${emailTo} nicht zugestellt`
    : `E-Mail von ${emailFrom || 'unbekannt'} konnte nicht gelesen werden`;
}

/** With the address put right and nothing that could be sent again, nothing is left to do. */
const isMended = ({ correctedTo, entry }: ProblemMail) => correctedTo && !entry?.canResend;

export function MailToday() {
  return (
    <>
      <UnsentToday />
      <TodayRows query={useMailProblems()} errorPrefix="Fehler beim Laden der E-Mails">
        {(mails) =>
          mails
            .filter((mail) => !isMended(mail))
            .map((mail) => (
              <TodayRow
                key={mail.id}
                icon={MailWarning}
                tone="warning"
                title={titleOf(mail)}
                detail={subjectOf(mail)}
                to={mailPath(mail)}
                action={<ProblemActions id={mail.id} entry={mail.entry} hasOpenProblem />}
              />
            ))
        }
      </TodayRows>
    </>
  );
}
