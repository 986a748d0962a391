import { Mail, MessageCircle, MessagesSquare, Phone, StickyNote } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#api/contacts/contact';
import { Button, Empty, QueryFrame, Row, useSession } from '#kit';
import { SendMailDialog } from '../mail/send-mail-dialog';
import { NoticesAbout } from '../outbox/notices-about';
import { BookFromStay } from '../wishes/book-from-stay';
import { EntryFrame, EntryList, EntryText } from './entry-frame';
import { LogEntryDialog, type LogKind } from './log-entry-dialog';
import { TimelineEntry } from './timeline-entry';
import type { Timeline } from './use-timeline';

const FIRST_SHOWN = 20;

function NewEntryButtons({ contact }: { contact: Contact }) {
  const [open, setOpen] = useState<LogKind | 'MAIL'>();
  const close = () => setOpen(undefined);
  return (
    <Row>
      <Button
        small
        variant="primary"
        icon={Mail}
        disabled={!contact.email}
        onClick={() => setOpen('MAIL')}
      >
        E-Mail
      </Button>
      <Button small icon={Phone} onClick={() => setOpen('PHONE_CALL')}>
        Anruf
      </Button>
      <Button small icon={MessageCircle} onClick={() => setOpen('WHATSAPP')}>
        WhatsApp
      </Button>
      <Button small icon={StickyNote} onClick={() => setOpen('NOTE')}>
        Notiz
      </Button>
      {open === 'MAIL' && <SendMailDialog contact={contact} onClose={close} />}
      {open && open !== 'MAIL' && (
        <LogEntryDialog kind={open} contactId={contact.id} onClose={close} />
      )}
    </Row>
  );
}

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
  const { isAdmin } = useSession();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { entries, query } = timeline;
  const onlyField = Boolean(contact.originalMessage && !contact.originalCommunicationId);

  function list() {
    if (entries.length === 0 && !onlyField) return <Empty>Noch keine Kommunikation</Empty>;
    return (
      <>
        <EntryList label="Kommunikation">
          {entries.slice(0, limit).map((entry) => (
            <TimelineEntry key={entry.id} {...{ contact, entry, timeline }} />
          ))}
          {onlyField && entries.length <= limit && <OriginalMessage contact={contact} />}
        </EntryList>
        {entries.length > limit && (
          <Button onClick={() => setLimit(limit * 3)}>Ältere Einträge anzeigen</Button>
        )}
      </>
    );
  }

  return (
    <>
      {isAdmin && <NewEntryButtons contact={contact} />}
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
