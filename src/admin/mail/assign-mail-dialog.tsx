import { z } from 'zod';
import { mailContactSchema } from '#domain/contacts/contact-input';
import { usableAddress } from '#domain/mail/addresses';
import { splitName, UNKNOWN_FIRST_NAME } from '#domain/mail/sender-name';
import type { Mail } from '#api/mail/mail';
import { Columns, FormDialog, Muted, TextField, useRequestId, useZodForm } from '#kit';
import { ContactPicker } from '../contact-picker/contact-picker';
import { ASSIGN_FAILED, useAssign } from './use-assign';

interface AssignDialogProps {
  mail: Mail;
  onClose: () => void;
}

export function NewContactDialog({ mail, onClose }: AssignDialogProps) {
  const assign = useAssign(mail);
  const requestId = useRequestId();
  const written = mail.direction === 'INBOUND' ? mail.emailReplyTo : mail.emailTo;
  // A mail that has a contact was filed under the wrong person, so its sender is no help.
  const address = mail.contactId ? '' : (usableAddress(written ?? '') ?? '');
  const { firstName, lastName } = splitName({ name: address && (mail.senderName ?? ''), address });
  const form = useZodForm(mailContactSchema, {
    firstName: firstName === UNKNOWN_FIRST_NAME ? '' : firstName,
    lastName,
    email: address,
    phone: '',
  });
  return (
    <FormDialog
      title="Kontakt aus dieser E-Mail"
      form={form}
      onClose={onClose}
      errorPrefix="Fehler beim Erstellen des Kontakts"
      onSubmit={(values) => assign({ ...values, requestId })}
    >
      <Columns>
        <TextField name="firstName" label="Vorname" />
        <TextField name="lastName" label="Nachname" required />
      </Columns>
      <Columns>
        <TextField name="email" label="E-Mail" type="email" />
        <TextField name="phone" label="Telefon" type="tel" />
      </Columns>
    </FormDialog>
  );
}

const choiceSchema = z.object({ contactId: z.string('Bitte wählen Sie einen Kontakt.') });

export function KnownContactDialog({ mail, onClose }: AssignDialogProps) {
  const assign = useAssign(mail);
  const form = useZodForm(choiceSchema, { contactId: undefined });
  return (
    <FormDialog
      title="E-Mail einem Kontakt zuordnen"
      form={form}
      onClose={onClose}
      submitLabel="Zuordnen"
      errorPrefix={ASSIGN_FAILED}
      onSubmit={assign}
    >
      <ContactPicker />
      {mail.createdContact && (
        <Muted>Besteht der bisherige Kontakt nur aus dieser E-Mail, entfällt er.</Muted>
      )}
    </FormDialog>
  );
}
