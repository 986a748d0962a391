import { useFormContext, useWatch } from 'react-hook-form';
import { readContent } from '#domain/invoices/invoice-content';
import {
  envelopeOf,
  recipientSchema,
  type RecipientDraft,
} from '#domain/invoices/invoice-requirements';
import { invoiceTitle } from '#domain/invoices/issued-invoices';
import { keysOf } from '#domain/keys-of';
import type { Invoice } from '#api/invoices/invoices';
import { Button, Notice } from '#kit';

/** Offered, but never filled in by itself: the address may be why that document was reversed. */
export function PreviousAddress({ invoice }: { invoice: Invoice }) {
  const { setValue } = useFormContext<RecipientDraft>();
  const typed = useWatch<RecipientDraft>();
  const { recipient } = readContent(invoice);
  const address = envelopeOf(recipient).join(', ');
  if (address === envelopeOf(typed).join(', ')) return null;

  function adopt() {
    for (const name of keysOf(recipientSchema.shape)) {
      setValue(name, recipient[name] ?? '', { shouldDirty: true, shouldValidate: true });
    }
  }
  return (
    <Notice
      title={`Die stornierte ${invoiceTitle(invoice)} hatte eine andere Anschrift`}
      action={
        <Button small onClick={adopt}>
          Diese übernehmen
        </Button>
      }
    >
      {address}
    </Notice>
  );
}
