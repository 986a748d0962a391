import { z } from 'zod';
import { EARLIEST_DAY } from '../stays/stay-problem';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { PAYMENT_KIND_LABELS, PAYMENT_METHOD_LABELS } from './payment-values';

export function paymentSchema(today: Day) {
  return z.object({
    kind: z.enum(keysOf(PAYMENT_KIND_LABELS)),
    amount: field
      .euros('Betrag')
      .refine((amount) => amount > 0, 'Der Betrag muss größer als 0 sein.'),
    paidOn: field
      .day('Zahlungsdatum')
      .refine((day) => day <= today, 'Das Zahlungsdatum darf nicht in der Zukunft liegen.')
      .refine((day) => day >= EARLIEST_DAY, 'Bitte prüfen Sie die Jahreszahl.'),
    method: z.enum(keysOf(PAYMENT_METHOD_LABELS), 'Bitte wählen Sie eine Zahlungsart.'),
    reference: field.optional(field.line('Referenz', LIMITS.subject)),
    notes: field.optional(field.text('Notizen')),
  });
}
