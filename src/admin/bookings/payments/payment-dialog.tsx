import { useState } from 'react';
import { formatCents, toEuros } from '#domain/money/cents';
import { isRefund, PAYMENT_METHOD_LABELS, type PaymentKind } from '#domain/payments/payment-values';
import { alerts } from '#ui/alerts';
import {
  AmountField,
  Columns,
  DayField,
  FormDialog,
  Notice,
  optionsOf,
  SelectField,
  TextAreaField,
  TextField,
  useZodForm,
} from '#kit';
import { EntryPreview } from './entry-preview';
import { PAYMENT_FORMS, paymentFormSchema } from './payment-forms';
import { expectedCents, type PaymentState } from './payment-state';
import { useRecordEntry } from './use-record-entry';

const RECORDED_BEFORE =
  'Die Zahlung war schon mit Ihren ersten Angaben gespeichert. Bitte prüfen Sie sie in der Liste.';

interface PaymentDialogProps extends PaymentState {
  kind: PaymentKind;
  onRecorded: (kind: PaymentKind) => void;
  onClose: () => void;
}

export function PaymentDialog({ kind, onRecorded, onClose, ...current }: PaymentDialogProps) {
  const { title, failure, success, names } = PAYMENT_FORMS[kind];
  // What is recorded rests on what the host was shown, not on a refresh behind the dialog.
  const [opened] = useState(current);
  const { account, today } = opened;
  const record = useRecordEntry(opened);
  const expected = expectedCents(kind, account);
  const form = useZodForm(paymentFormSchema(kind, today), {
    [names.amount]: expected > 0 ? toEuros(expected) : null,
    [names.paidOn]: today,
    [names.method]:
      kind === 'RESORT_TAX' || kind === 'RESORT_TAX_REFUND' ? 'CASH' : 'BANK_TRANSFER',
    asProposed: true,
  });
  return (
    <FormDialog
      {...{ title, form, onClose }}
      submitLabel={title}
      errorPrefix={failure}
      onSubmit={async (values) => {
        const outcome = await record(values);
        if (outcome === 'DROPPED') return;
        if (outcome === 'RECORDED') alerts.success(success);
        else alerts.warning(RECORDED_BEFORE, { duration: 0 });
        onRecorded(kind);
      }}
    >
      {kind === 'REFUND' && account.resortTaxOpenCents < 0 && (
        <Notice>Den Gästebeitrag geben Sie getrennt zurück, mit „Gästebeitrag erstatten“.</Notice>
      )}
      <Columns>
        <AmountField
          name={names.amount}
          label={isRefund(kind) ? 'Erstatteter Betrag' : 'Erhaltener Betrag'}
          hint={expected > 0 && `Erwartet: ${formatCents(expected)}`}
          required
        />
        <DayField name={names.paidOn} label="Zahlungsdatum" required />
      </Columns>
      <EntryPreview {...opened} kind={kind} />
      <Columns>
        <SelectField
          name={names.method}
          label="Zahlungsart"
          required
          emptyLabel="Bitte wählen"
          options={optionsOf(PAYMENT_METHOD_LABELS)}
        />
        <TextField name={names.reference} label="Referenz" />
      </Columns>
      <TextAreaField name={names.notes} label="Notizen" rows={2} />
    </FormDialog>
  );
}
