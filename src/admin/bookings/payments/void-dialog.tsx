import { z } from 'zod';
import { formatDay } from '#domain/days/format-day';
import * as field from '#domain/input/fields';
import { LIMITS } from '#domain/limits';
import { formatEuros } from '#domain/money/cents';
import { PAYMENT_KIND_LABELS } from '#domain/payments/payment-values';
import { useVoidPayment, type Payment } from '#api/bookings/payments';
import { alerts } from '#ui/alerts';
import { CheckboxField, FormDialog, TextField, useZodForm } from '#kit';

const schema = z.object({
  reason: field.optional(field.line('Grund', LIMITS.subject)),
  wholeTransfer: z.boolean(),
});

export function VoidDialog({ payment, onClose }: { payment: Payment; onClose: () => void }) {
  const { id, kind, amount, paidOn } = payment;
  const voidPayment = useVoidPayment();
  const form = useZodForm(schema, { reason: '', wholeTransfer: true });
  return (
    <FormDialog
      title="Zahlung annullieren?"
      size="small"
      danger
      submitLabel="Annullieren"
      errorPrefix="Fehler beim Annullieren der Zahlung"
      {...{ form, onClose }}
      onSubmit={async (values) => {
        await voidPayment.mutateAsync({ id, ...values });
        alerts.success('Zahlung annulliert');
      }}
    >
      <div>
        {PAYMENT_KIND_LABELS[kind]} über {formatEuros(amount)} vom {formatDay(paidOn)} zählt dann
        nicht mehr, bleibt aber in der Liste. Das ist für Irrtümer gedacht: Haben Sie Geld
        zurückgezahlt, erfassen Sie eine Erstattung.
      </div>
      {payment.transferId && (
        <CheckboxField
          name="wholeTransfer"
          label="Auch die anderen Teile dieser Zahlung annullieren"
        />
      )}
      <TextField name="reason" label="Grund" />
    </FormDialog>
  );
}
