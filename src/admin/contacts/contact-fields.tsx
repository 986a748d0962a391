import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { CONTACT_SOURCE_LABELS, CONTACT_STATUS_LABELS } from '#domain/contacts/contact-values';
import { fullName } from '#domain/contacts/full-name';
import { normaliseAddress } from '#domain/input/email-address';
import { useContactByAddress } from '#api/lists/find-contacts';
import {
  Columns,
  DayField,
  Notice,
  NumberField,
  optionsOf,
  SelectField,
  TextField,
  useAfterPause,
} from '#kit';
import { TwinWarning } from './twin-notices';

function DuplicateWarning({ address }: { address: string }) {
  const { data: known, error } = useContactByAddress(useAfterPause(address));
  if (error && !known) {
    return <Notice tone="warning">Ob es diese Adresse schon gibt, ließ sich nicht prüfen.</Notice>;
  }
  if (!known) return null;
  return (
    <Notice tone="warning" title="Diese E-Mail-Adresse gibt es schon">
      Sie gehört zu <Link to={`/admin/contacts/${known.id}`}>{fullName(known)}</Link>. Wenn Sie
      trotzdem speichern, landen neue Nachrichten weiterhin dort.
    </Notice>
  );
}

/** A new contact has no `storedEmail`; a stored one's twins are shown on its page. */
export function PersonFields({ storedEmail }: { storedEmail?: string | null }) {
  const typed = useWatch<{ email: string | null }, 'email'>({ name: 'email' });
  const address = normaliseAddress(typed ?? '');
  return (
    <>
      <Columns>
        <TextField name="firstName" label="Vorname" />
        <TextField name="lastName" label="Nachname" required />
      </Columns>
      <Columns>
        <TextField name="email" label="E-Mail" type="email" />
        <TextField name="phone" label="Telefon" type="tel" />
      </Columns>
      {address && address !== storedEmail && <DuplicateWarning address={address} />}
      {storedEmail === undefined && <TwinWarning />}
      <Columns>
        <SelectField
          name="status"
          label="Status"
          required
          options={optionsOf(CONTACT_STATUS_LABELS)}
        />
        <SelectField
          name="source"
          label="Quelle"
          required
          options={optionsOf(CONTACT_SOURCE_LABELS)}
        />
      </Columns>
    </>
  );
}

export function WishFields() {
  return (
    <Columns>
      <DayField name="checkInDate" label="Anreise" />
      <DayField name="checkOutDate" label="Abreise" />
      <NumberField name="guestCount" label="Gäste" placeholder="1 bis 10" />
    </Columns>
  );
}
