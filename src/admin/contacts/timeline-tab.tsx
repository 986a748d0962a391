import { MessagesSquare } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#api/contacts/contact';
import { Button, Empty, QueryFrame } from '#kit';
import { NoticesAbout } from '../outbox/notices-about';
import { BookFromStay } from '../wishes/book-from-stay';
import { EntryFrame, EntryList, EntryText } from './entry-frame';
import { ReachOutButtons } from './reach-out';
import { TimelineEntry } from './timeline-entry';
import type { Timeline } from './use-timeline';

const FIRST_SHOWN = 20;

/** For a contact whose first message is only a field, with no entry of its own. */
function OriginalMessage({ contact }: { contact: Contact }) {
  return (
    <EntryFrame icon={MessagesSquare} title="Ursprüngliche Nachricht" time={contact.createdAt}>
      <EntryText text={contact.originalMessage ?? ''} />
      {contact.checkInDate && <BookFromStay contact={contact} stay={contact} source="DIRECT" />}
    </EntryFrame>
  );
}

export function TimelineTab({ contact, timeline }: { contact: Contact; timeline: Timeline }) {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { entries, query } = timeline;
  const onlyField = Boolean(contact.originalMessage && !contact.originalCommunicationId);

  function list() {
    if (entries.length === 0 && !onlyField) return <Empty>Noch keine Kommunikation</Empty>;
    return (
      <>
        <EntryList label="Kommunikation">
          {onlyField && !timeline.lastMessage && <OriginalMessage contact={contact} />}
          {entries.slice(0, limit).map((entry) => (
            <TimelineEntry key={entry.id} {...{ contact, entry, timeline }} />
          ))}
          {onlyField && timeline.lastMessage && entries.length <= limit && (
            <OriginalMessage contact={contact} />
          )}
        </EntryList>
        {entries.length > limit && (
          <Button onClick={() => setLimit(limit * 3)}>Ältere Einträge anzeigen</Button>
        )}
      </>
    );
  }

  return (
    <>
      <ReachOutButtons contact={contact} />
      <QueryFrame
        query={query}
        loading="Lade Kommunikation..."
        errorPrefix="Fehler beim Laden der Kommunikation"
      >
        {list}
      </QueryFrame>
      <NoticesAbout contactId={contact.id} />
    </>
  );
}
