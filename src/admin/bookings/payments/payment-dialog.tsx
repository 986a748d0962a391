import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { formatCents, toCents, toEuros, type Cents } from '#domain/money/cents';
import { isRefund, PAYMENT_METHOD_LABELS, type PaymentKind } from '#domain/payments/payment-values';
import { useRecordPayment } from '#api/bookings/payments';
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
  useRequestId,
  useZodForm,
} from '#kit';
import { PAYMENT_FORMS, paymentFormSchema } from './payment-forms';
import { describeDifference, expectedCents, type PaymentState } from './payment-state';

const RECORDED_BEFORE =
  'Die Zahlung war schon mit Ihren ersten Angaben gespeichert. Bitte prüfen Sie sie in der Liste.';

interface PaymentDialogProps extends PaymentState {
  kind: PaymentKind;
  onRecorded: (kind: PaymentKind) => void;
  onClose: () => void;
}

function Difference({ name, expected }: { name: string; expected: Cents }) {
  const amount = useWatch<Record<string, number | null>>({ name });
  const difference = typeof amount === 'number' && describeDifference(toCents(amount) - expected);
  return difference && <Notice tone="warning">{difference}</Notice>;
}

export function PaymentDialog({
  booking,
  account,
  today,
  kind,
  onRecorded,
  onClose,
}: PaymentDialogProps) {
  const { title, failure, success, names } = PAYMENT_FORMS[kind];
  const requestId = useRequestId();
  const record = useRecordPayment();
  const [opened] = useState({
    expected: expectedCents(kind, account),
    payments: booking.paymentIds.length,
  });
  const { expected } = opened;
  const form = useZodForm(paymentFormSchema(kind, today), {
    [names.amount]: expected > 0 ? toEuros(expected) : null,
    [names.paidOn]: today,
    [names.method]:
      kind === 'RESORT_TAX' || kind === 'RESORT_TAX_REFUND' ? 'CASH' : 'BANK_TRANSFER',
  });
  const isOvertaken = booking.paymentIds.length > opened.payments && !form.formState.isSubmitting;
  return (
    <FormDialog
      {...{ title, form, onClose }}
      submitLabel={title}
      errorPrefix={failure}
      onSubmit={async (values) => {
        const stored = await record.mutateAsync({ ...values, bookingId: booking.id, requestId });
        // A retry after a lost answer gets the payment as it was first sent.
        if (stored.amount === values.amount && stored.paidOn === values.paidOn)
          alerts.success(success);
        else alerts.warning(RECORDED_BEFORE, { duration: 0 });
        onRecorded(kind);
      }}
    >
      {isOvertaken && (
        <Notice tone="warning">
          Inzwischen wurde eine Zahlung erfasst. Bitte prüfen Sie, ob es diese ist.
        </Notice>
      )}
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
      {expected > 0 && !isRefund(kind) && <Difference name={names.amount} expected={expected} />}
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
