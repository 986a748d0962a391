import { ShieldAlert } from 'lucide-react';
import { usePendingSpam } from '#api/mail/spam';
import { TodayRow, TodayRows } from '#kit';
import { subjectOf } from './any-mail';

/** A wave of spam must not push the guests off the screen. */
const MAX_ROWS = 3;
const ROW = { icon: ShieldAlert, tone: 'warning', to: '/admin/contacts?tab=spam' } as const;

/** Held-back mail, until someone has judged it: there may be an enquiry among it. */
export function SpamToday() {
  return (
    <TodayRows
      query={usePendingSpam()}
      errorPrefix="Fehler beim Laden der zurückgehaltenen E-Mails"
    >
      {(mails) =>
        mails.length > MAX_ROWS ? (
          <TodayRow
            {...ROW}
            title={`${mails.length} verdächtige E-Mails zurückgehalten`}
            detail="Bitte prüfen Sie, ob eine echte Anfrage darunter ist."
          />
        ) : (
          mails.map((mail) => (
            <TodayRow
              key={mail.id}
              {...ROW}
              title={`Verdächtige E-Mail von ${mail.emailFrom || 'unbekannt'} zurückgehalten`}
              detail={subjectOf(mail)}
            />
          ))
        )
      }
    </TodayRows>
  );
}
