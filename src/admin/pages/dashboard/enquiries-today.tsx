import { Ellipsis, MessageCircleQuestion } from 'lucide-react';
import { replyStanding } from '#domain/contacts/reply-promise';
import { Badge, Button, TodayRow, TodayRows } from '#kit';
import { REPLY_TONES } from '../../contacts/contact-tones';

interface EnquiriesTodayProps {
  now: Date;
  /** Asks for so many of the latest; `pending` until they have come. */
  onShow: (count: number) => void;
  pending: boolean;
}

export function EnquiriesToday({ now, onShow, pending }: EnquiriesTodayProps) {
  const showMoreThan = (count: number) => (
    <Button small pending={pending} onClick={() => onShow(count * 3)}>
      Anzeigen
    </Button>
  );
  return (
    <TodayRows part="enquiries" errorPrefix="Fehler beim Laden der Anfragen">
      {({ waiting, hasOlder, replyWithinHours }) => (
        <>
          {hasOlder && (
            <TodayRow
              icon={Ellipsis}
              title="Ältere Anfragen ohne Antwort"
              action={showMoreThan(waiting.length)}
            />
          )}
          {waiting.map(({ id, name, since }) => {
            const { state, age, deadline } = replyStanding(since, now, replyWithinHours);
            return (
              <TodayRow
                key={id}
                icon={MessageCircleQuestion}
                tone={REPLY_TONES[state]}
                title={`Anfrage von ${name}`}
                detail={age}
                to={`/admin/contacts/${id}`}
                action={<Badge tone={REPLY_TONES[state]}>{deadline}</Badge>}
              />
            );
          })}
        </>
      )}
    </TodayRows>
  );
}
