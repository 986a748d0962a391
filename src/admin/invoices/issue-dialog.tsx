import { fullName } from '#domain/contacts/full-name';
import type { Row } from '#api/client';
import { useInvoiceSources } from '#api/invoices/invoice-sources';
import type { Invoice } from '#api/invoices/invoices';
import { Dialog, QueryFrame } from '#kit';
import { IssueForm } from './issue-form';

interface Props {
  booking: Row<'Booking'>;
  /** The document that this one corrects. */
  previous: Invoice | undefined;
  onClose: () => void;
}

export function IssueDialog({ booking, previous, onClose }: Props) {
  const query = useInvoiceSources(booking.id);
  if (!query.data) {
    return (
      <Dialog title="Rechnung erstellen" size="large" onClose={onClose}>
        <QueryFrame query={query} errorPrefix="Fehler beim Laden der Rechnungsdaten">
          {() => null}
        </QueryFrame>
      </Dialog>
    );
  }
  const { contact, ...sources } = query.data;
  const recipient = { ...contact, name: contact && fullName(contact) };
  return (
    <IssueForm
      {...{ sources, recipient, previous, onClose }}
      email={contact?.email}
      mailsMuted={booking.mailsMuted}
    />
  );
}
