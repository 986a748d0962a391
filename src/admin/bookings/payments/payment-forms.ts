import { z } from 'zod';
import type { Day } from '#domain/days/day';
import { paymentSchema } from '#domain/payments/payment-input';
import type { PaymentKind } from '#domain/payments/payment-values';

const PLAIN_NAMES = {
  amount: 'amount',
  paidOn: 'paidOn',
  method: 'method',
  reference: 'reference',
  notes: 'notes',
};
type FieldNames = typeof PLAIN_NAMES;

/** The deposit's and the final payment's controls are named after the booking's fields. */
const instalmentNames = (instalment: string): FieldNames => ({
  amount: `${instalment}PaidAmount`,
  paidOn: `${instalment}PaidDate`,
  method: `${instalment}PaymentMethod`,
  reference: `${instalment}PaymentReference`,
  notes: `${instalment}PaymentNotes`,
});

interface PaymentForm {
  title: string;
  failure: string;
  success: string;
  names: FieldNames;
}

export const PAYMENT_FORMS: Record<PaymentKind, PaymentForm> = {
  DEPOSIT: {
    title: 'Anzahlung bestätigen',
    failure: 'Fehler beim Bestätigen der Anzahlung',
    success: 'Anzahlung erfolgreich bestätigt!',
    names: instalmentNames('deposit'),
  },
  FINAL: {
    title: 'Restzahlung bestätigen',
    failure: 'Fehler beim Bestätigen der Restzahlung',
    success: 'Restzahlung erfolgreich bestätigt!',
    names: instalmentNames('final'),
  },
  OTHER: {
    title: 'Zahlung erfassen',
    failure: 'Fehler beim Erfassen der Zahlung',
    success: 'Zahlung erfasst',
    names: PLAIN_NAMES,
  },
  EXTRAS: {
    title: 'Zahlung des Gastes erfassen',
    failure: 'Fehler beim Erfassen der Zahlung',
    success: 'Zahlung erfasst',
    names: PLAIN_NAMES,
  },
  PAYOUT: {
    title: 'Auszahlung bestätigen',
    failure: 'Fehler beim Bestätigen der Auszahlung',
    success: 'Auszahlung erfasst',
    names: PLAIN_NAMES,
  },
  RESORT_TAX: {
    title: 'Gästebeitrag erfassen',
    failure: 'Fehler beim Erfassen des Gästebeitrags',
    success: 'Gästebeitrag erfasst',
    names: PLAIN_NAMES,
  },
  REFUND: {
    title: 'Erstattung erfassen',
    failure: 'Fehler beim Erfassen der Erstattung',
    success: 'Erstattung erfasst',
    names: PLAIN_NAMES,
  },
  EXTRAS_REFUND: {
    title: 'Extras erstatten',
    failure: 'Fehler beim Erfassen der Erstattung',
    success: 'Erstattung erfasst',
    names: PLAIN_NAMES,
  },
  RESORT_TAX_REFUND: {
    title: 'Gästebeitrag erstatten',
    failure: 'Fehler beim Erstatten des Gästebeitrags',
    success: 'Erstattung des Gästebeitrags erfasst',
    names: PLAIN_NAMES,
  },
};

/** The server's rules for a payment, under the names of the form's controls. */
export function paymentFormSchema(kind: PaymentKind, today: Day) {
  const schema = paymentSchema(today);
  const names = Object.entries(PAYMENT_FORMS[kind].names) as [keyof FieldNames, string][];
  const controls = Object.fromEntries(names.map(([field, name]) => [name, schema.shape[field]]));
  return z.object<z.ZodRawShape>({ ...controls, asProposed: z.boolean() }).transform((values) => ({
    ...schema.parse({
      kind,
      ...Object.fromEntries(names.map(([field, name]) => [field, values[name]])),
    }),
    asProposed: values.asProposed === true,
  }));
}

export type TypedPayment = z.output<ReturnType<typeof paymentFormSchema>>;
