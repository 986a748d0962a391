import { newContactSchema } from '#domain/contacts/contact-input';
import { fullName } from '#domain/contacts/full-name';
import { useCreateContact } from '#api/contacts/write-contact';
import { alerts } from '#ui/alerts';
import { FormDialog, TextAreaField, useRequestId, useZodForm } from '#kit';
import { PersonFields, WishFields } from './contact-fields';

export function AddContactDialog({ onClose }: { onClose: () => void }) {
  const create = useCreateContact();
  const requestId = useRequestId();
  const form = useZodForm(newContactSchema, {
    firstName: '',
    lastName: '',
    email: '',
    phone: '',
    status: 'NEUKONTAKT',
    source: 'PHONE',
    checkInDate: null,
    checkOutDate: null,
    guestCount: null,
    originalMessage: '',
  });
  return (
    <FormDialog
      title="Neuer Kontakt"
      form={form}
      onClose={onClose}
      errorPrefix="Fehler beim Erstellen des Kontakts"
      onSubmit={async (values) => {
        await create.mutateAsync({ ...values, requestId });
        alerts.success(`${fullName(values)} wurde angelegt.`);
      }}
    >
      <PersonFields />
      <WishFields />
      <TextAreaField name="originalMessage" label="Nachricht" />
    </FormDialog>
  );
}
