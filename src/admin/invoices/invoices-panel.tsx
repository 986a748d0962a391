import { FilePlus } from 'lucide-react';
import { useState } from 'react';
import { isCalledOff } from '#domain/bookings/account';
import { invoiceObjection } from '#domain/invoices/invoice-objection';
import { whyNotInvoiceable } from '#domain/invoices/invoice-requirements';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { standingInvoice } from '#domain/invoices/issued-invoices';
import type { Row } from '#api/client';
import { useInvoices } from '#api/invoices/invoices';
import { useSetting } from '#api/settings/setting';
import { Button, currentDay, Muted, Notice, Panel, QueryFrame, useSession } from '#kit';
import { InvoiceTable } from './invoice-table';
import { IssueDialog } from './issue-dialog';

export function InvoicesPanel({ booking }: { booking: Row<'Booking'> }) {
  const { isAdmin } = useSession();
  const query = useInvoices(booking.invoiceIds);
  const [issuing, setIssuing] = useState(false);
  const invoicing = useSetting(INVOICING, { enabled: isAdmin }).data?.value;
  const context = { booking, invoices: query.data ?? [], invoicing, today: currentDay() };
  const standing = standingInvoice(context.invoices);
  const outdated = standing && invoiceObjection(standing, context);
  const obstacle = whyNotInvoiceable(booking);

  const issue = isAdmin && query.data && !standing && !obstacle && (
    <Button variant="primary" icon={FilePlus} onClick={() => setIssuing(true)}>
      {isCalledOff(booking) ? 'Stornogebühr abrechnen' : 'Rechnung erstellen'}
    </Button>
  );
  return (
    <Panel title="Rechnungen" actions={issue}>
      {outdated && (
        <Notice tone="warning" title={outdated.title}>
          {outdated.text}
        </Notice>
      )}
      <QueryFrame
        query={query}
        errorPrefix="Fehler beim Laden der Rechnungen"
        empty={
          <Muted>{obstacle ?? 'Für diese Buchung wurde noch keine Rechnung ausgestellt.'}</Muted>
        }
      >
        {(invoices) => <InvoiceTable {...context} invoices={invoices} />}
      </QueryFrame>
      {issuing && (
        <IssueDialog
          booking={booking}
          previous={query.data?.findLast(({ kind }) => kind !== 'REVERSAL')}
          onClose={() => setIssuing(false)}
        />
      )}
    </Panel>
  );
}
