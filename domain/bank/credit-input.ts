import { z } from 'zod';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { LIMITS } from '../limits';
import { sum, toCents } from '../money/cents';
import { partSchema, paymentSchema } from '../payments/payment-input';
import { isRefund } from '../payments/payment-values';

/** With their rows and histories, so many stay within one transaction. */
export const MOST_STAYS_OF_A_CREDIT = 12;
export const MOST_CREDITS_OF_A_DAY_AND_SUM = 20;
const MOST_PARTS = 4;

const shareSchema = z.object({
  bookingId: field.id(),
  parts: z
    .array(partSchema.refine(({ kind }) => !isRefund(kind), 'Ein Eingang ist keine Erstattung.'))
    .min(1, 'Bitte geben Sie an, wofür gezahlt wurde.')
    .max(MOST_PARTS, 'Diese Zahlung hat zu viele Teile.'),
  commission: field.euros('Provision').nullish(),
  knownPayments: z.number().nullish(),
});

export function creditSchema(today: Day) {
  return paymentSchema(today)
    .pick({ amount: true, paidOn: true, reference: true })
    .extend({
      payer: field.optional(field.line('Absender', LIMITS.name)),
      ordinal: field.wholeNumber('Nummer', 0, MOST_CREDITS_OF_A_DAY_AND_SUM - 1).nullish(),
      shares: z
        .array(shareSchema)
        .min(1, 'Bitte wählen Sie eine Buchung.')
        .max(
          MOST_STAYS_OF_A_CREDIT,
          `Bitte wählen Sie höchstens ${MOST_STAYS_OF_A_CREDIT} Buchungen.`,
        )
        .refine(
          (shares) => new Set(shares.map(({ bookingId }) => bookingId)).size === shares.length,
          'Eine Buchung ist doppelt genannt.',
        ),
    })
    .refine(
      ({ amount, shares }) =>
        sum(shares.flatMap(({ parts }) => parts.map((part) => toCents(part.amount)))) ===
        toCents(amount),
      'Die Teile ergeben zusammen nicht den Betrag.',
    );
}
