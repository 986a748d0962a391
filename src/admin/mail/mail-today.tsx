import { MailWarning } from 'lucide-react';
import { mailPath } from '#domain/mail/mail-values';
import { useMailProblems } from '#api/mail/mail-problems';
import { TodayRow, TodayRows } from '#kit';
import { subjectOf } from './any-mail';

export function MailToday() {
  return (
    <TodayRows query={useMailProblems()} errorPrefix="Fehler beim Laden der E-Mails">
      {(mails) =>
        mails.map((mail) => (
          <TodayRow
            key={mail.id}
            icon={MailWarning}
            tone="warning"
            title={
              mail.problem === 'UNDELIVERED'
                ? `E-Mail an ${mail.emailTo} nicht zugestellt`
                : `E-Mail von ${mail.emailFrom || 'unbekannt'} konnte nicht gelesen werden`
            }
            detail={subjectOf(mail)}
            to={mailPath(mail)}
          />
        ))
      }
    </TodayRows>
  );
}
