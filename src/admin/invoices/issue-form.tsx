import { FileSearch } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { draftInvoice, type InvoiceSources } from '#domain/invoices/draft-invoice';
import type { Recipient } from '#domain/invoices/invoice-content';
import {
  missingIssuerDetails,
  recipientSchema,
  type RecipientDraft,
} from '#domain/invoices/invoice-requirements';
import { toEuros } from '#domain/money/cents';
import { fetchInvoicePreview, useIssueInvoice, type Invoice } from '#api/invoices/invoices';
import { alerts } from '#ui/alerts';
import {
  Button,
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
  onClose: () => void;
}

const NOBODY: Recipient = { name: '', street: '', postalCode: '', city: '' };

export function IssueForm({ sources, recipient, previous, onClose }: Props) {
  const { company, name, street, postalCode, city, country } = recipient;
  const form = useZodForm(recipientSchema, { company, name, street, postalCode, city, country });
  const issue = useIssueInvoice();
  const requestId = useRequestId();
  const [previewFailure, setPreviewFailure] = useState('');

  const bookingId = sources.booking.id;
  const missing = missingIssuerDetails(sources.hosts, sources.invoicing);
  const draft = draftInvoice({ ...sources, recipient: NOBODY, today: currentDay() });

  async function submit(typed: Recipient) {
    const expectedAmount = toEuros(draft.totalCents + draft.resortTaxCents);
    const { number } = await issue.mutateAsync({
      bookingId,
      recipient: typed,
      expectedAmount,
      requestId,
    });
    alerts.success(`Ausgestellt unter der Nummer ${number}.`);
  }

  function previewPdf() {
    setPreviewFailure('');
    form
      .handleSubmit(async (typed) =>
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
      submitLabel="Ausstellen"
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
        <TextField name="name" label="Name" required />
        <TextField name="company" label="Firma" />
        <TextField name="street" label="Straße und Hausnummer" required />
        <TextField name="postalCode" label="Postleitzahl" required />
        <TextField name="city" label="Ort" required />
        <TextField name="country" label="Land" />
      </Columns>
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
