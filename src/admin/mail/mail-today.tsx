import { MailWarning } from 'lucide-react';
import { mailPath } from '#domain/mail/mail-values';
import type { TodayParts } from '#api/today/today';
import { TodayRow, TodayRows } from '#kit';
import { ProblemActions } from '../outbox/problem-actions';
import { UnsentToday } from '../outbox/unsent-today';
import { subjectOf } from './any-mail';

type ProblemMail = TodayParts['mailProblems'][number];

function titleOf({ problem, emailFrom, emailTo, correctedTo }: ProblemMail): string {
  if (correctedTo) return `Adresse korrigiert: E-Mail noch an ${correctedTo} senden`;
  return problem === 'UNDELIVERED'
    ? `E-Mail an ${emailTo} nicht zugestellt`
    : `E-Mail von ${emailFrom || 'unbekannt'} konnte nicht gelesen werden`;
}

export function MailToday() {
  return (
    <>
      <UnsentToday />
      <TodayRows part="mailProblems" errorPrefix="Fehler beim Laden der E-Mails">
        {(mails) =>
          mails.map((mail) => (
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
