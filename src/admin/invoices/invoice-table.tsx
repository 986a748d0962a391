import { Download, Mail, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { formatDay } from '#domain/days/format-day';
import { invoiceObjection, type InvoiceContext } from '#domain/invoices/invoice-objection';
import { invoiceTitle, isReversed, standingInvoice } from '#domain/invoices/issued-invoices';
import { formatCents, toCents } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import { fetchInvoiceFile, useIssueInvoice, type Invoice } from '#api/invoices/invoices';
import {
  Badge,
  Button,
  DataTable,
  downloadUrl,
  Row,
  useAction,
  useSession,
  type Column,
} from '#kit';
import { InvoiceMails } from './invoice-mails';
import { SendInvoiceDialog } from './send-invoice-dialog';

function ReverseButton({ invoice }: { invoice: Invoice }) {
  const { run, pending } = useAction();
  const issue = useIssueInvoice();
  const reverse = () =>
    run(
      () =>
        issue.mutateAsync({
          bookingId: invoice.bookingId,
          reversesId: invoice.id,
          requestId: `reverse/${invoice.id}`,
        }),
      {
        errorPrefix: 'Fehler beim Stornieren der Rechnung',
        success: 'Die Stornorechnung wurde ausgestellt.',
        confirm: {
          title: `${invoiceTitle(invoice)} stornieren?`,
          message:
            'Es entsteht eine Stornorechnung mit eigener Nummer. Beide bleiben gespeichert; danach können Sie eine neue Rechnung erstellen.',
          confirmLabel: 'Stornorechnung ausstellen',
          danger: true,
        },
      },
    );
  return (
    <Button small icon={Undo2} pending={pending} onClick={reverse}>
      Rechnung stornieren
    </Button>
  );
}

function DownloadButton({ id }: { id: string }) {
  const { run, pending } = useAction();
  const download = async () => downloadUrl((await fetchInvoiceFile({ id })).url);
  return (
    <Button
      small
      icon={Download}
      pending={pending}
      onClick={() => run(download, { errorPrefix: 'Fehler beim Laden der Rechnung' })}
    >
      PDF
    </Button>
  );
}

interface InvoiceTableProps extends InvoiceContext {
  booking: Booking;
  invoices: Invoice[];
}

export function InvoiceTable(context: InvoiceTableProps) {
  const { booking, invoices } = context;
  const { isAdmin } = useSession();
  const [sending, setSending] = useState<Invoice>();

  const columns: Column<Invoice>[] = [
    {
      header: 'Beleg',
      cell: (invoice) => (
        <>
          {invoiceTitle(invoice)}{' '}
          {isReversed(invoice, invoices) && <Badge tone="danger">Storniert</Badge>}
        </>
      ),
    },
    { header: 'Datum', cell: ({ issuedOn }) => formatDay(issuedOn) },
    {
      header: 'Empfänger',
      cell: ({ id, recipientName }) => (
        <div>
          {recipientName} <InvoiceMails booking={booking} invoiceId={id} />
        </div>
      ),
    },
    {
      header: 'Gesamtbetrag',
      align: 'end',
      cell: ({ totalAmount, resortTaxAmount }) =>
        formatCents(toCents(totalAmount) + toCents(resortTaxAmount)),
    },
    {
      header: 'Aktion',
      cell: (invoice) => (
        <Row>
          <DownloadButton id={invoice.id} />
          {isAdmin && (
            <Button small icon={Mail} onClick={() => setSending(invoice)}>
              Senden
            </Button>
          )}
          {isAdmin && invoice === standingInvoice(invoices) && <ReverseButton invoice={invoice} />}
        </Row>
      ),
    },
  ];
  return (
    <>
      <DataTable label="Rechnungen" columns={columns} rows={invoices} rowKey={({ id }) => id} />
      {sending && (
        <SendInvoiceDialog
          invoice={sending}
          contactId={booking.contactId}
          objection={invoiceObjection(sending, context)}
          onClose={() => setSending(undefined)}
        />
      )}
    </>
  );
}
