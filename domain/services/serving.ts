import { z } from 'zod';
import * as field from '../input/fields';
import { LIMITS } from '../limits';

/** Each day is two rows of one transaction. */
export const MAX_ORDER_DAYS = 31;
export const DIET_LABEL = 'Allergien und Wünsche';

export const servingSchema = z.object({
  serviceTime: field.optional(field.time('Uhrzeit')),
  dietNote: field.optional(field.line(DIET_LABEL, LIMITS.subject)),
});

export const orderDaysSchema = z
  .array(field.day('Tag'))
  .min(1, 'Bitte wählen Sie mindestens einen Tag.')
  .max(MAX_ORDER_DAYS, `Bitte bestellen Sie für höchstens ${MAX_ORDER_DAYS} Tage auf einmal.`)
  .overwrite((days) => [...new Set(days)].sort());

/** An allergy outlasts one order, so the next one starts with the note of the last. */
export const lastDietNote = (orders: readonly { dietNote?: string | null }[]): string =>
  orders.findLast(({ dietNote }) => dietNote)?.dietNote ?? '';
