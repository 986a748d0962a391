import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { liesAhead } from '#domain/contacts/answers-enquiry';
import { withNotes } from '#domain/contacts/logged-entry';
import { berlinDay, berlinInstant, berlinTime } from '#domain/days/berlin-time';
import * as field from '#domain/input/fields';
import { keysOf } from '#domain/keys-of';
import { useSaveCommunication } from '#api/contacts/write-communication';
import { alerts } from '#ui/alerts';
import {
  Columns,
  DayField,
  FormDialog,
  optionsOf,
  SelectField,
  TextAreaField,
  TimeField,
  useRequestId,
  useZodForm,
} from '#kit';
import { saveErrorOf } from './save-errors';

const TITLES = {
  PHONE_CALL: 'Anruf festhalten',
  WHATSAPP: 'WhatsApp festhalten',
  NOTE: 'Notiz hinzufügen',
};
export type LogKind = keyof typeof TITLES;

const KINDS = optionsOf({ NOTE: 'Notiz', PHONE_CALL: 'Anruf', WHATSAPP: 'WhatsApp' });

const schema = z.object({
  type: z.enum(keysOf(TITLES)),
  date: field.day('Datum'),
  time: field.time('Uhrzeit'),
  content: field.text('Inhalt'),
  notes: field.optional(field.text('Notizen')),
});

interface LogEntryDialogProps {
  kind: LogKind;
  contactId: string;
  onClose: () => void;
}

export function LogEntryDialog({ kind: openedAs, contactId, onClose }: LogEntryDialogProps) {
  const save = useSaveCommunication();
  const requestId = useRequestId();
  const [now] = useState(() => new Date());
  const form = useZodForm(schema, {
    type: openedAs,
    date: berlinDay(now),
    time: berlinTime(now),
    content: '',
    notes: '',
  });
  const kind = useWatch({ control: form.control, name: 'type' });
  return (
    <FormDialog
      title={TITLES[kind]}
      form={form}
      onClose={onClose}
      errorPrefix={saveErrorOf(kind)}
      onSubmit={async ({ date, time, content, notes }) => {
        const sentAt = berlinInstant(date, time).toISOString();
        const entry = { contactId, type: kind, content: withNotes(content, notes), sentAt };
        await save.mutateAsync({ ...entry, requestId });
        if (kind !== 'NOTE' && liesAhead(sentAt, new Date()))
          alerts.warning('Der Zeitpunkt liegt in der Zukunft. Eine offene Anfrage bleibt offen.');
      }}
    >
      <TextAreaField
        name="content"
        label="Inhalt"
        required
        rows={5}
        hint="Aus „Anreise: 3.7.27, Abreise: 10.7.27, Gäste: 2“ lässt sich später eine Buchung machen."
      />
      <SelectField name="type" label="Art" options={KINDS} />
      <Columns>
        <DayField name="date" label="Datum" required />
        <TimeField name="time" label="Uhrzeit" required />
      </Columns>
      <TextAreaField name="notes" label="Zusätzliche Notizen" rows={2} />
    </FormDialog>
  );
}
