import { entryChangesSchema } from '#domain/contacts/logged-entry';
import type { Communication } from '#api/contacts/contact';
import { fetchCommunication, useSaveCommunication } from '#api/contacts/write-communication';
import { FormDialog, TextAreaField, useEditForm } from '#kit';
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
  const write = useSaveCommunication();
  const { form, save } = useEditForm(schema, {
    record: entry,
    valuesOf: ({ content }) => ({ content }),
    blank: { content: '' },
    load: fetchCommunication,
  });
  const note = entry ? {} : { contactId, type: 'NOTE' as const, isPersonal: true };

  return (
    <FormDialog
      {...{ title, form, onClose }}
      errorPrefix={saveErrorOf(entry?.type ?? 'NOTE')}
      onSubmit={(values) =>
        save(values, (input, { content }) => write.mutateAsync({ ...note, ...input, content }))
      }
    >
      <TextAreaField name="content" label="Inhalt" required rows={7} />
    </FormDialog>
  );
}
