import { invoiceObjection } from '#domain/invoices/invoice-objection';
import { whyNotInvoiceable } from '#domain/invoices/invoice-requirements';
import { INVOICING } from '#domain/invoices/invoicing-setting';
import { standingInvoice } from '#domain/invoices/issued-invoices';
import type { Row } from '#api/client';
import { useInvoices } from '#api/invoices/invoices';
import { useSetting } from '#api/settings/setting';
import { currentDay, Muted, Notice, Panel, QueryFrame, useSession } from '#kit';
import { InvoiceTable } from './invoice-table';
import { IssueButton } from './issue-button';

export function InvoicesPanel({ booking }: { booking: Row<'Booking'> }) {
  const { isAdmin } = useSession();
  const query = useInvoices(booking.invoiceIds);
  const invoicing = useSetting(INVOICING, { enabled: isAdmin }).data?.value;
  const context = { booking, invoices: query.data ?? [], invoicing, today: currentDay() };
  const standing = standingInvoice(context.invoices);
  const outdated = standing && invoiceObjection(standing, context);
  const obstacle = whyNotInvoiceable(booking);

  return (
    <Panel title="Rechnungen" actions={<IssueButton booking={booking} isPrimary />}>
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
    </Panel>
  );
}
