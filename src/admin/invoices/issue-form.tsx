import { FileSearch } from 'lucide-react';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { isSurnameAlone } from '#domain/contacts/greeting';
import { draftInvoice, type InvoiceSources } from '#domain/invoices/draft-invoice';
import type { Recipient } from '#domain/invoices/invoice-content';
import {
  missingIssuerDetails,
  recipientSchema,
  type RecipientDraft,
} from '#domain/invoices/invoice-requirements';
import { toEuros } from '#domain/money/cents';
import {
  fetchInvoicePreview,
  useIssueInvoice,
  useSendInvoice,
  type Invoice,
} from '#api/invoices/invoices';
import { alerts } from '#ui/alerts';
import {
  Button,
  CheckboxField,
  Columns,
  currentDay,
  describeError,
  downloadUrl,
  FormDialog,
  Muted,
  Notice,
  TextField,
  useRequestId,
  useZodForm,
} from '#kit';
import { InvoicePreview } from './invoice-preview';
import { PreviousAddress } from './previous-address';

interface Props {
  sources: Omit<InvoiceSources, 'recipient' | 'today'>;
  recipient: RecipientDraft;
  previous: Invoice | undefined;
  email: string | null | undefined;
  mailsMuted: boolean | null | undefined;
  onClose: () => void;
}

const schema = recipientSchema.extend({ sendsMail: z.boolean() });

const NOBODY: Recipient = { name: '', street: '', postalCode: '', city: '' };

export function IssueForm({ sources, recipient, previous, email, mailsMuted, onClose }: Props) {
  const { company, name, street, postalCode, city, country } = recipient;
  const form = useZodForm(schema, {
    ...{ company, name, street, postalCode, city, country },
    sendsMail: Boolean(email) && !mailsMuted,
  });
  const [sendsMail, typedName] = useWatch({ control: form.control, name: ['sendsMail', 'name'] });
  const send = useSendInvoice();
  const issue = useIssueInvoice();
  const requestId = useRequestId();
  const [previewFailure, setPreviewFailure] = useState('');

  const bookingId = sources.booking.id;
  const missing = missingIssuerDetails(sources.hosts, sources.invoicing);
  const draft = draftInvoice({ ...sources, recipient: NOBODY, today: currentDay() });

  async function submit({ sendsMail, ...typed }: z.output<typeof schema>) {
    const expectedAmount = toEuros(draft.totalCents + draft.resortTaxCents);
    const { invoiceId: id, number } = await issue.mutateAsync({
      bookingId,
      recipient: typed,
      expectedAmount,
      requestId,
    });
    const issued = `Ausgestellt unter der Nummer ${number}`;
    if (!sendsMail || !id) return void alerts.success(`${issued}.`);
    // The invoice stands whatever becomes of the mail, so the form must not stay open as if unsaved.
    await send.mutateAsync({ id, requestId }).then(
      () => alerts.success(`${issued} und zum Versand gegeben.`),
      (error: unknown) =>
        alerts.error(
          `${describeError(`${issued}, aber nicht gesendet`, error)} Senden können Sie sie unter „Rechnung“.`,
          { duration: 0 },
        ),
    );
  }

  function previewPdf() {
    setPreviewFailure('');
    form
      .handleSubmit(async ({ sendsMail, ...typed }) =>
        downloadUrl((await fetchInvoicePreview({ bookingId, recipient: typed })).url),
      )()
      .catch((error: unknown) =>
        setPreviewFailure(describeError('Fehler bei der Vorschau', error)),
      );
  }

  return (
    <FormDialog
      title="Rechnung erstellen"
      size="large"
      form={form}
      onSubmit={submit}
      onClose={onClose}
      errorPrefix="Fehler beim Ausstellen der Rechnung"
      submitLabel={sendsMail ? 'Ausstellen und senden' : 'Ausstellen'}
      pendingLabel="Wird ausgestellt..."
      submitDisabled={missing.length > 0}
    >
      {missing.length > 0 && (
        <Notice tone="warning" title="Es fehlen Pflichtangaben">
          {missing.join(', ')}. Bitte ergänzen Sie das in den{' '}
          <Link to="/admin/settings?tab=invoicing">Einstellungen</Link>.
        </Notice>
      )}
      <Columns>
        <TextField
          name="name"
          label="Name"
          required
          hint={isSurnameAlone(typedName ?? '') && 'Auf eine Rechnung gehört auch der Vorname.'}
        />
        <TextField name="company" label="Firma" />
        <TextField name="street" label="Straße und Hausnummer" required />
        <TextField name="postalCode" label="Postleitzahl" required />
        <TextField name="city" label="Ort" required />
        <TextField name="country" label="Land" />
      </Columns>
      {email && (
        <CheckboxField
          name="sendsMail"
          label="Gleich per E-Mail senden"
          hint={`Das PDF geht an ${email}.`}
        />
      )}
      {previous && <PreviousAddress invoice={previous} />}
      <InvoicePreview content={draft} settled={Boolean(sources.invoicing.taxMode)}>
        <Button
          small
          icon={FileSearch}
          disabled={missing.length > 0}
          pending={form.formState.isSubmitting}
          onClick={previewPdf}
        >
          Entwurf als PDF
        </Button>
      </InvoicePreview>
      {previewFailure && <Notice tone="danger">{previewFailure}</Notice>}
      <Muted>
        Eine ausgestellte Rechnung lässt sich weder ändern noch löschen, nur stornieren.
      </Muted>
    </FormDialog>
  );
}
