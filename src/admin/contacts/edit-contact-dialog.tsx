import type { z } from 'zod';
import { checkWish, contactFields } from '#domain/contacts/contact-input';
import { PREFERENCE_LABELS } from '#domain/contacts/contact-values';
import { getContact, type Contact } from '#api/contacts/contact';
import { useUpdateContact } from '#api/contacts/write-contact';
import { alerts } from '#ui/alerts';
import {
  Columns,
  FormDialog,
  optionsOf,
  SelectField,
  TextAreaField,
  TextField,
  useEditForm,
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
  const { form, save } = useEditForm(schema, { record: contact, valuesOf, load: getContact });

  async function submit(values: Values) {
    await save(values, (changes) => update.mutateAsync({ ...changes, id: contact.id }));
    alerts.success('Kontakt erfolgreich aktualisiert!');
  }

  return (
    <FormDialog
      title="Kontakt bearbeiten"
      form={form}
      onClose={onClose}
      onSubmit={submit}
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
