import { z } from 'zod';
import { yearOf, type Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { roundCents, toCents, toEuros } from '../money/cents';
import { EARLIEST_DAY } from '../stays/stay-problem';
import { EXPENSE_CATEGORY_LABELS } from './expense-values';

const SHARE = '„Anteil der Ferienwohnung“ muss über 0 und höchstens bei 100 % liegen.';

/** The VAT within a gross amount, both in euros. */
export const vatWithin = (amount: number, rate: number): number =>
  toEuros(roundCents((toCents(amount) * rate) / (100 + rate)));

/** Depreciation is entered for the year's end, so a day may lie ahead within this year. */
export const expenseInput = (today: Day) =>
  z
    .object({
      paidOn: field
        .day('Bezahlt am')
        .refine(
          (day) => day >= EARLIEST_DAY && yearOf(day) <= yearOf(today),
          'Bezahlt am: Bitte prüfen Sie die Jahreszahl.',
        ),
      description: field.line('Wofür', LIMITS.subject),
      category: z.enum(keysOf(EXPENSE_CATEGORY_LABELS), 'Bitte wählen Sie eine Kategorie.'),
      amount: field.euros('Betrag').refine((euros) => euros > 0, '„Betrag“ muss über 0 € liegen.'),
      vatAmount: field.optional(field.euros('Enthaltene Umsatzsteuer')),
      sharePercent: field.optional(z.number(SHARE).gt(0, SHARE).max(100, SHARE)),
      isRefund: z.boolean().nullish(),
      receiptId: field.optional(z.uuid('Bitte wählen Sie den Beleg noch einmal.')),
    })
    .refine(({ amount, vatAmount }) => (vatAmount ?? 0) <= amount, {
      path: ['vatAmount'],
      error: 'Die Umsatzsteuer kann nicht höher sein als der Betrag.',
    });
