import { Ellipsis, MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { fullName } from '#domain/contacts/full-name';
import { replyStanding } from '#domain/contacts/reply-promise';
import { useAwaitingReply } from '#api/contacts/awaiting-reply';
import { usePublicSettings } from '#api/settings/public-settings';
import { Badge, Button, TodayRow, TodayRows } from '#kit';
import { REPLY_TONES } from '../../contacts/contact-tones';

const FIRST_SHOWN = 10;

export function EnquiriesToday({ now }: { now: Date }) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const waiting = useAwaitingReply(limit);
  const promised = usePublicSettings().data?.stay.replyWithinHours;
  const showOlder = (
    <Button small pending={waiting.isPlaceholderData} onClick={() => setLimit(limit * 3)}>
      Anzeigen
    </Button>
  );
  return (
    <TodayRows query={waiting} errorPrefix="Fehler beim Laden der Anfragen">
      {({ contacts, hasOlder }) => (
        <>
          {hasOlder && (
            <TodayRow icon={Ellipsis} title="Ältere Anfragen ohne Antwort" action={showOlder} />
          )}
          {contacts.map((contact) => {
            const { state, age, deadline } = replyStanding(
              contact.awaitingReplySince ?? '',
              now,
              promised,
            );
            return (
              <TodayRow
                key={contact.id}
                icon={MessageCircleQuestion}
                tone={REPLY_TONES[state]}
                title={`Anfrage von ${fullName(contact)}`}
                detail={age}
                to={`/admin/contacts/${contact.id}`}
                action={<Badge tone={REPLY_TONES[state]}>{deadline}</Badge>}
              />
            );
          })}
        </>
      )}
    </TodayRows>
  );
}
