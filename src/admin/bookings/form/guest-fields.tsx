import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { fullName } from '#domain/contacts/full-name';
import { normaliseAddress } from '#domain/input/email-address';
import { useContactByAddress } from '#api/lists/find-contacts';
import {
  Button,
  Columns,
  Notice,
  RadioField,
  Row,
  TextField,
  useAfterPause,
  useSession,
} from '#kit';
import { ContactPicker } from '../../contact-picker/contact-picker';
import { useGuest } from '../use-guest';
import type { BookingDraft } from './booking-form';
import { FormSection } from './form-section';
import { Namesakes } from './namesakes';

const NEW_CONTACT_FIELDS = ['firstName', 'lastName', 'email', 'phone'] as const;

const CONTACT_KINDS = [
  { value: false, label: 'Bestehender Kontakt' },
  { value: true, label: 'Neuer Kontakt' },
];

function KnownAddressNotice() {
  const { control, setValue } = useFormContext<BookingDraft>();
  const address = normaliseAddress(useWatch({ control, name: 'email' }) ?? '');
  const known = useContactByAddress(useAfterPause(address)).data;
  if (!known) return null;
  const choose = () => {
    setValue('contactId', known.id);
    setValue('isNewContact', false);
  };
  return (
    <Notice
      tone="warning"
      action={
        <Button small onClick={choose}>
          Diesen Kontakt verwenden
        </Button>
      }
    >
      Diese E-Mail-Adresse gehört schon zu {fullName(known)}.
    </Notice>
  );
}

function NewContactFields() {
  return (
    <>
      <Columns>
        <TextField name="lastName" label="Nachname" required data-autofocus />
        <TextField name="firstName" label="Vorname" />
        <TextField name="email" label="E-Mail" type="email" />
        <TextField name="phone" label="Telefon" type="tel" />
      </Columns>
      <KnownAddressNotice />
      <Namesakes />
    </>
  );
}

function ChosenGuest({ contactId, onChange }: { contactId: string; onChange: () => void }) {
  const { name } = useGuest(contactId);
  return (
    <Row>
      <strong>{name}</strong>
      <Button small variant="quiet" data-autofocus onClick={onChange}>
        Anderen Gast wählen
      </Button>
    </Row>
  );
}

export function GuestFields() {
  const { isAdmin } = useSession();
  const { control, setValue } = useFormContext<BookingDraft>();
  const [isNew, contactId] = useWatch({ control, name: ['isNewContact', 'contactId'] });
  const [choosing, setChoosing] = useState(!contactId);

  // A field that is no longer on screen must not keep the form from being sent.
  useEffect(() => {
    if (!isNew) NEW_CONTACT_FIELDS.forEach((name) => setValue(name, ''));
  }, [isNew, setValue]);

  return (
    <FormSection title="Gast">
      {contactId && !choosing ? (
        <ChosenGuest contactId={contactId} onChange={() => setChoosing(true)} />
      ) : (
        <>
          {isAdmin && (
            <RadioField name="isNewContact" label="Gebucht für" options={CONTACT_KINDS} />
          )}
          {isNew ? <NewContactFields /> : <ContactPicker />}
        </>
      )}
    </FormSection>
  );
}
