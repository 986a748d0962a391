import { z } from 'zod';
import { emailAddress, optional } from '#domain/input/fields';
import type { InvoiceObjection } from '#domain/invoices/invoice-objection';
import { invoiceTitle } from '#domain/invoices/issued-invoices';
import { useContact } from '#api/contacts/contact';
import { useSendInvoice, type Invoice } from '#api/invoices/invoices';
import { alerts } from '#ui/alerts';
import { FormDialog, Notice, TextField, useRequestId, useZodForm } from '#kit';

const schema = z.object({ to: optional(emailAddress()) });

interface Props {
  invoice: Invoice;
  contactId: string;
  objection: InvoiceObjection | undefined;
  onClose: () => void;
}

export function SendInvoiceDialog({ invoice, contactId, objection, onClose }: Props) {
  const email = useContact(contactId).data?.email;
  const form = useZodForm(schema, { to: '' });
  const send = useSendInvoice();
  const requestId = useRequestId();

  async function submit({ to }: z.output<typeof schema>) {
    await send.mutateAsync({ id: invoice.id, to, requestId });
    alerts.success(`Die ${invoiceTitle(invoice)} wurde zum Versand gegeben.`);
  }
  return (
    <FormDialog
      title={`${invoiceTitle(invoice)} senden`}
      size="small"
      form={form}
      onSubmit={submit}
      onClose={onClose}
      errorPrefix="Fehler beim E-Mail-Versand"
      submitLabel={objection ? 'Trotzdem senden' : 'Senden'}
      pendingLabel="Wird gesendet..."
    >
      {objection && (
        <Notice tone="warning" title={objection.title}>
          {objection.text}
        </Notice>
      )}
      {email && <p>Das PDF geht mit einem kurzen Anschreiben an {email}.</p>}
      <TextField
        name="to"
        type="email"
        label={email ? 'Stattdessen an diese Adresse' : 'E-Mail-Adresse'}
      />
    </FormDialog>
  );
}
