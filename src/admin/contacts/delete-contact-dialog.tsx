import { Link, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { outlivesItsGuest } from '#domain/bookings/outlives-its-guest';
import { fullName } from '#domain/contacts/full-name';
import { formatStay } from '#domain/days/format-day';
import { useContactBookings } from '#api/bookings/contact-bookings';
import type { Contact } from '#api/contacts/contact';
import { useDeleteContact } from '#api/contacts/write-contact';
import { alerts } from '#ui/alerts';
import { currentDay, FormDialog, Notice, RadioField, useZodForm } from '#kit';
import { RetentionNotice } from '../invoices/retention-notice';

const schema = z.object({ deleteCommunications: z.boolean() });

const CHOICES = [
  {
    value: false,
    label: 'Kommunikation behalten',
    hint: 'Sie wird vom Kontakt gelöst. E-Mails finden Sie weiter unter „E-Mails“, alles andere unter „Aufbewahrt“.',
  },
  {
    value: true,
    label: 'Alles löschen',
    hint: 'Auch Notizen, Anhänge und alle Nachrichten dieser Adresse, samt Spam. Wählen Sie das, wenn jemand die Löschung seiner Daten verlangt.',
  },
];

function AboutBookings({ contactId }: { contactId: string }) {
  const today = currentDay();
  const { data = [] } = useContactBookings(contactId);
  const blocking = data.filter((booking) => !outlivesItsGuest(booking, today));
  if (blocking.length === 0) return <RetentionNotice contactId={contactId} />;
  return (
    <Notice tone="warning" title="Diese Buchungen verhindern das Löschen">
      <ul>
        {blocking.map(({ id, checkInDate: checkIn, checkOutDate: checkOut }) => (
          <li key={id}>
            <Link to={`/admin/bookings/${id}`}>{formatStay({ checkIn, checkOut })}</Link>
          </li>
        ))}
      </ul>
      Eine Buchung mit Zahlung oder Rechnung muss erst vorbei oder storniert sein, jede andere
      gelöscht.
    </Notice>
  );
}

export function DeleteContactDialog({
  contact,
  onClose,
}: {
  contact: Contact;
  onClose: () => void;
}) {
  const remove = useDeleteContact();
  const navigate = useNavigate();
  const form = useZodForm(schema, { deleteCommunications: contact.deletesCommunications ?? false });
  return (
    <FormDialog
      title="Kontakt löschen"
      form={form}
      onClose={onClose}
      danger
      submitLabel="Endgültig löschen"
      pendingLabel="Wird gelöscht..."
      errorPrefix="Fehler beim Löschen des Kontakts"
      onSubmit={async (choice) => {
        await remove.mutateAsync({ id: contact.id, ...choice });
        alerts.success(`${fullName(contact)} wurde gelöscht.`);
        await navigate('/admin/contacts', { replace: true });
      }}
    >
      <p>
        <strong>{fullName(contact)}</strong> wird gelöscht. Das lässt sich nicht rückgängig machen.
      </p>
      {contact.bookingIds.length > 0 && <AboutBookings contactId={contact.id} />}
      <RadioField
        name="deleteCommunications"
        label="Was soll mit der Kommunikation geschehen?"
        options={CHOICES}
      />
    </FormDialog>
  );
}
