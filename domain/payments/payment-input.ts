import { z } from 'zod';
import { EARLIEST_DAY } from '../stays/stay-problem';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { PAYMENT_KIND_LABELS, PAYMENT_METHOD_LABELS } from './payment-values';

const MOST_FURTHER_PARTS = 5;

export const partSchema = z.object({
  kind: z.enum(keysOf(PAYMENT_KIND_LABELS)),
  amount: field
    .euros('Betrag')
    .refine((amount) => amount > 0, 'Der Betrag muss größer als 0 sein.'),
});

/** What a payment may bring with it, to be recorded in the same step. */
export const transferSchema = z.object({
  furtherParts: z
    .array(partSchema)
    .max(MOST_FURTHER_PARTS, 'Diese Zahlung hat zu viele Teile.')
    .nullish(),
  commission: field.euros('Provision').nullish(),
});

export function paymentSchema(today: Day) {
  return partSchema.extend({
    paidOn: field
      .day('Zahlungsdatum')
      .refine((day) => day <= today, 'Das Zahlungsdatum darf nicht in der Zukunft liegen.')
      .refine((day) => day >= EARLIEST_DAY, 'Bitte prüfen Sie die Jahreszahl.'),
    method: z.enum(keysOf(PAYMENT_METHOD_LABELS), 'Bitte wählen Sie eine Zahlungsart.'),
    reference: field.optional(field.line('Referenz', LIMITS.subject)),
    notes: field.optional(field.text('Notizen')),
  });
}
