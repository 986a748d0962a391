import { useState } from 'react';
import { entryChangesSchema } from '#domain/contacts/logged-entry';
import { hasCode } from '#api/api-error';
import type { Communication } from '#api/contacts/contact';
import { useSaveCommunication } from '#api/contacts/write-communication';
import { FormDialog, TextAreaField, useRequestId, useZodForm } from '#kit';
import { saveErrorOf } from './save-errors';

const schema = entryChangesSchema.pick({ content: true });

interface EntryTextDialogProps {
  title: string;
  /** The entry whose text is changed. Without it, a personal note is added to `contactId`. */
  entry?: Communication;
  contactId?: string;
  onClose: () => void;
}

export function EntryTextDialog({ title, entry, contactId, onClose }: EntryTextDialogProps) {
  const save = useSaveCommunication();
  const requestId = useRequestId();
  const [basedOn, setBasedOn] = useState(entry?.updatedAt);
  const form = useZodForm(schema, { content: entry?.content ?? '' });

  async function submit({ content }: { content: string }) {
    const target = entry
      ? { id: entry.id, updatedAt: basedOn }
      : { contactId, type: 'NOTE' as const, isPersonal: true, requestId };
    try {
      await save.mutateAsync({ ...target, content });
    } catch (error) {
      // Told once, the host may overwrite the other's text.
      if (hasCode(error, 'STALE')) setBasedOn(undefined);
      throw error;
    }
  }

  return (
    <FormDialog
      {...{ title, form, onClose }}
      errorPrefix={saveErrorOf(entry?.type ?? 'NOTE')}
      onSubmit={submit}
    >
      <TextAreaField name="content" label="Inhalt" required rows={7} />
    </FormDialog>
  );
}
