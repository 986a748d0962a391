import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { fullName } from '#domain/contacts/full-name';
import { displacedDetails, mergedDetails, rightfulHeir } from '#domain/contacts/merge-details';
import { formatDay } from '#domain/days/format-day';
import { berlinDay } from '#domain/days/berlin-time';
import { useContact, type Contact } from '#api/contacts/contact';
import { useMergeContacts } from '#api/contacts/twins';
import { alerts } from '#ui/alerts';
import { Dialog, FormDialog, Notice, QueryFrame, RadioField, useZodForm } from '#kit';
import { ContactPicker } from '../contact-picker/contact-picker';

const TITLE = 'Kontakte zusammenführen';
const otherSchema = z.object({ otherId: z.string('Bitte wählen Sie einen Kontakt.') });
const keptSchema = z.object({ keptId: z.string() });

function describe({ email, phone, bookingIds, createdAt }: Contact): string {
  const bookings = bookingIds.length === 1 ? '1 Buchung' : `${bookingIds.length} Buchungen`;
  const since = `seit ${formatDay(berlinDay(createdAt))}`;
  return [email, phone, bookings, since].filter(Boolean).join(' · ');
}

function Confirmation({ pair, onClose }: { pair: [Contact, Contact]; onClose: () => void }) {
  const merge = useMergeContacts();
  const form = useZodForm(keptSchema, { keptId: rightfulHeir(...pair).id });
  const keptId = useWatch({ control: form.control, name: 'keptId' });
  const [kept, duplicate] = pair[0].id === keptId ? pair : [pair[1], pair[0]];
  const { email, otherEmails } = mergedDetails(kept, duplicate);
  const displaced = displacedDetails(kept, duplicate);
  return (
    <FormDialog
      title={TITLE}
      {...{ form, onClose }}
      submitLabel="Zusammenführen"
      pendingLabel="Wird zusammengeführt..."
      errorPrefix="Fehler beim Zusammenführen"
      onSubmit={async () => {
        await merge.mutateAsync({ id: kept.id, duplicateId: duplicate.id });
        alerts.success('Die Kontakte sind zusammengeführt.');
      }}
    >
      <p>
        Alle Nachrichten und Buchungen stehen danach bei einem Kontakt. Ausgestellte Rechnungen
        bleiben, wie sie sind. Das lässt sich nicht rückgängig machen.
      </p>
      <RadioField
        name="keptId"
        label="Wessen Angaben sollen gelten?"
        options={pair.map((one) => ({ value: one.id, label: fullName(one), hint: describe(one) }))}
      />
      {email && (
        <Notice title={`Ihre E-Mails gehen dann an ${email}`}>
          Auch die mit dem Schlüsselcode.{' '}
          {otherEmails &&
            `Post von ${otherEmails.join(', ')} kommt ebenfalls bei diesem Kontakt an.`}
        </Notice>
      )}
      {displaced.length > 0 && <p>Als Notiz bleibt erhalten: {displaced.join(' · ')}</p>}
    </FormDialog>
  );
}

interface MergeDialogProps {
  contact: Contact;
  /** Without it, the host is asked for the other contact first. */
  otherId?: string;
  onClose: () => void;
}

function WithOther({ contact, otherId, onClose }: Required<MergeDialogProps>) {
  const other = useContact(otherId);
  if (other.data) return <Confirmation pair={[contact, other.data]} onClose={onClose} />;
  return (
    <Dialog title={TITLE} onClose={onClose}>
      <QueryFrame
        query={other}
        errorPrefix="Fehler beim Laden des Kontakts"
        empty="Den anderen Kontakt gibt es nicht mehr."
      >
        {() => null}
      </QueryFrame>
    </Dialog>
  );
}

export function MergeDialog({ contact, otherId: named, onClose }: MergeDialogProps) {
  const [otherId, setOtherId] = useState(named);
  const form = useZodForm(otherSchema, { otherId: null });
  if (otherId) return <WithOther {...{ contact, otherId, onClose }} />;
  return (
    <FormDialog
      title={TITLE}
      {...{ form, onClose }}
      unguarded
      submitLabel="Weiter"
      errorPrefix="Fehler beim Zusammenführen"
      onSubmit={(values) => {
        setOtherId(values.otherId);
        return false;
      }}
    >
      <p>Welcher Kontakt ist dieselbe Person wie {fullName(contact)}?</p>
      <ContactPicker name="otherId" label="Anderer Kontakt" exclude={contact.id} />
    </FormDialog>
  );
}
