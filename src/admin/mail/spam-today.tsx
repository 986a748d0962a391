import { ShieldAlert } from 'lucide-react';
import { TodayRow, TodayRows } from '#kit';
import { subjectOf } from './any-mail';

const ROW = { icon: ShieldAlert, tone: 'warning', to: '/admin/contacts?tab=spam' } as const;

/** Held-back mail, until someone has judged it: there may be an enquiry among it. */
export function SpamToday() {
  return (
    <TodayRows part="spam" errorPrefix="Fehler beim Laden der zurückgehaltenen E-Mails">
      {({ count, listed }) =>
        count > listed.length ? (
          <TodayRow
            {...ROW}
            title={`${count} verdächtige E-Mails zurückgehalten`}
            detail="Bitte prüfen Sie, ob eine echte Anfrage darunter ist."
          />
        ) : (
          listed.map((mail) => (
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
