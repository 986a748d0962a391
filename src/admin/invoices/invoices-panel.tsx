import { FilePlus } from 'lucide-react';
import { useState } from 'react';
import { accountOf, isCalledOff } from '#domain/bookings/account';
import { formatStay } from '#domain/days/format-day';
import { readContent } from '#domain/invoices/invoice-content';
import { whyNotInvoiceable } from '#domain/invoices/invoice-requirements';
import { invoiceTitle, standingInvoice } from '#domain/invoices/issued-invoices';
import { stayOf } from '#domain/stays/booked-stay';
import type { Row } from '#api/client';
import { useInvoices, type Invoice } from '#api/invoices/invoices';
import { Button, currentDay, Muted, Notice, Panel, QueryFrame, useSession } from '#kit';
import { InvoiceTable } from './invoice-table';
import { IssueDialog } from './issue-dialog';

function isOutdated(invoice: Invoice, booking: Row<'Booking'>): boolean {
  const { totalCents, resortTaxCents, stay } = readContent(invoice);
  const account = accountOf(booking, currentDay());
  return (
    totalCents !== account.owedCents ||
    resortTaxCents !== account.resortTaxCents ||
    formatStay(stay) !== formatStay(stayOf(booking))
  );
}

export function InvoicesPanel({ booking }: { booking: Row<'Booking'> }) {
  const { isAdmin } = useSession();
  const query = useInvoices(booking.invoiceIds);
  const [issuing, setIssuing] = useState(false);
  const standing = standingInvoice(query.data ?? []);
  const obstacle = whyNotInvoiceable(booking);

  const issue = isAdmin && query.data && !standing && !obstacle && (
    <Button variant="primary" icon={FilePlus} onClick={() => setIssuing(true)}>
      {isCalledOff(booking) ? 'Stornogebühr abrechnen' : 'Rechnung erstellen'}
    </Button>
  );
  return (
    <Panel title="Rechnungen" actions={issue}>
      {standing && isOutdated(standing, booking) && (
        <Notice tone="warning" title="Die Buchung hat sich geändert">
          Die {invoiceTitle(standing)} passt nicht mehr dazu. Stornieren Sie sie und erstellen Sie
          eine neue.
        </Notice>
      )}
      <QueryFrame
        query={query}
        errorPrefix="Fehler beim Laden der Rechnungen"
        empty={
          <Muted>{obstacle ?? 'Für diese Buchung wurde noch keine Rechnung ausgestellt.'}</Muted>
        }
      >
        {(invoices) => <InvoiceTable invoices={invoices} contactId={booking.contactId} />}
      </QueryFrame>
      {issuing && (
        <IssueDialog
          booking={booking}
          previous={query.data?.at(-1)}
          onClose={() => setIssuing(false)}
        />
      )}
    </Panel>
  );
}
