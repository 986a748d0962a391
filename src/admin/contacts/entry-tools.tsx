import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { isLogged } from '#domain/contacts/logged-entry';
import type { Communication } from '#api/contacts/contact';
import { useDeleteCommunication } from '#api/contacts/write-communication';
import { IconButton, useAction, useSession } from '#kit';
import { EntryTextDialog } from './entry-text-dialog';

/** Edit and delete, for a timeline entry and a personal note alike. */
export function EntryTools({ entry }: { entry: Communication }) {
  const { isAdmin } = useSession();
  const remove = useDeleteCommunication();
  const { run, pending } = useAction();
  const [editing, setEditing] = useState(false);
  const isNote = entry.type === 'NOTE';
  const noun = isNote ? 'Notiz' : 'Eintrag';

  const askAndDelete = () =>
    run(() => remove.mutateAsync({ id: entry.id }), {
      errorPrefix: isNote
        ? 'Fehler beim Löschen der Notiz'
        : 'Fehler beim Löschen der Kommunikation',
      confirm: {
        title: `${noun} löschen?`,
        message: `${entry.hasAttachments ? 'Auch die Anhänge werden gelöscht. ' : ''}Das lässt sich nicht rückgängig machen.`,
        danger: true,
      },
    });

  return (
    <>
      {isLogged(entry.type) && (
        <IconButton
          small
          icon={Pencil}
          label={`${noun} bearbeiten`}
          onClick={() => setEditing(true)}
        />
      )}
      {isAdmin && (
        <IconButton
          small
          icon={Trash2}
          label={`${noun} löschen`}
          pending={pending}
          onClick={askAndDelete}
        />
      )}
      {editing && (
        <EntryTextDialog
          title={`${noun} bearbeiten`}
          entry={entry}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
