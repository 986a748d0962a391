import { useState } from 'react';
import type { z } from 'zod';
import { checkWish, contactFields } from '#domain/contacts/contact-input';
import { PREFERENCE_LABELS } from '#domain/contacts/contact-values';
import { hasCode } from '#api/api-error';
import type { Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { alerts } from '#ui/alerts';
import {
  Columns,
  FormDialog,
  optionsOf,
  SelectField,
  TextAreaField,
  TextField,
  useZodForm,
} from '#kit';
import { PersonFields, WishFields } from './contact-fields';

const fields = contactFields.omit({ childAges: true, subject: true, assignedTo: true });
const schema = fields.superRefine(checkWish);
type Values = z.output<typeof schema>;
const NAMES = fields.keyof().options;

function valuesOf(contact: Contact): Values {
  return Object.fromEntries(NAMES.map((name) => [name, contact[name] ?? null])) as Values;
}

export function EditContactDialog({ contact, onClose }: { contact: Contact; onClose: () => void }) {
  const update = useUpdateContact();
  const [opened] = useState(contact);
  const [toldOfChange, setToldOfChange] = useState(false);
  const form = useZodForm(schema, valuesOf(opened));

  // Only what was changed here is sent, so that saving again keeps the other host's changes.
  async function save(values: Values) {
    const changed = NAMES.filter(
      (name) => String(values[name] ?? '') !== String(opened[name] ?? ''),
    );
    const changes = Object.fromEntries(changed.map((name) => [name, values[name] ?? null]));
    const { id, version } = toldOfChange ? contact : opened;
    try {
      await update.mutateAsync({ ...changes, id, version });
    } catch (error) {
      if (!hasCode(error, 'STALE')) throw error;
      setToldOfChange(true);
      throw new Error(
        'Jemand anderes hat diesen Kontakt inzwischen geändert. Wenn Sie noch einmal speichern, werden nur die Felder überschrieben, die Sie geändert haben.',
        { cause: error },
      );
    }
    alerts.success('Kontakt erfolgreich aktualisiert!');
  }

  return (
    <FormDialog
      title="Kontakt bearbeiten"
      form={form}
      onClose={onClose}
      onSubmit={save}
      errorPrefix="Fehler beim Aktualisieren des Kontakts"
    >
      <PersonFields storedEmail={contact.email} />
      <SelectField
        name="communicationPreference"
        label="Bevorzugter Kontakt"
        emptyLabel="Keine Angabe"
        options={optionsOf(PREFERENCE_LABELS)}
      />
      <Columns>
        <TextField name="company" label="Firma" />
        <TextField name="street" label="Straße und Hausnummer" />
      </Columns>
      <Columns>
        <TextField name="postalCode" label="PLZ" />
        <TextField name="city" label="Ort" />
        <TextField name="country" label="Land" />
      </Columns>
      <WishFields />
      <TextAreaField name="notes" label="Bemerkung" rows={2} />
    </FormDialog>
  );
}
