import { Plus, StickyNote } from 'lucide-react';
import { useState } from 'react';
import type { Contact } from '#api/contacts/contact';
import { Button, QueryFrame, Panel, Row, TypedText, useSession } from '#kit';
import { BookFromNote } from '../wishes/book-from-stay';
import { EntryFrame, EntryList, EntryText } from './entry-frame';
import { EntryTextDialog } from './entry-text-dialog';
import { EntryTools } from './entry-tools';
import { timeOf, type Timeline } from './use-timeline';

export function NotesTab({ contact, timeline }: { contact: Contact; timeline: Timeline }) {
  const { isAdmin } = useSession();
  const [adding, setAdding] = useState(false);
  const { query, notes } = timeline;
  return (
    <>
      {isAdmin && (
        <Row>
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Neue Notiz
          </Button>
        </Row>
      )}
      {contact.notes && (
        <Panel title="Bemerkung">
          <TypedText>{contact.notes}</TypedText>
        </Panel>
      )}
      <QueryFrame
        query={{ ...query, data: query.data && notes }}
        loading="Lade Notizen..."
        errorPrefix="Fehler beim Laden der Notizen"
        empty="Noch keine persönlichen Notizen"
      >
        {() => (
          <EntryList label="Notizen">
            {notes.map((note) => (
              <EntryFrame
                key={note.id}
                icon={StickyNote}
                title={note.isPersonal ? 'Persönliche Notiz' : note.subject || 'Notiz'}
                time={timeOf(note)}
                tools={<EntryTools entry={note} />}
              >
                <EntryText text={note.content} />
                <BookFromNote contact={contact} entry={note} source="DIRECT" />
              </EntryFrame>
            ))}
          </EntryList>
        )}
      </QueryFrame>
      {adding && (
        <EntryTextDialog
          title="Persönliche Notiz"
          contactId={contact.id}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
