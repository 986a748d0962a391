import { z } from 'zod';
import { line, optional, text, time, unitPrice, wholeNumber } from '../input/fields';
import { displayOrder } from '../input/saved-record';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { SERVICE_UNITS, TAX_CLASS_LABELS } from './service-values';

export const serviceCategoryInput = z.object({
  name: line('Name', LIMITS.name),
  description: optional(text('Beschreibung', 1000)),
  isActive: optional(z.boolean()),
  displayOrder: displayOrder(),
});

const NO_CATEGORY = 'Bitte wählen Sie eine Kategorie.';

export const serviceItemInput = serviceCategoryInput
  .extend({
    categoryId: z.string(NO_CATEGORY).min(1, NO_CATEGORY),
    basePrice: unitPrice('Preis'),
    unit: z.enum(SERVICE_UNITS, 'Bitte wählen Sie eine Einheit.'),
    taxClass: optional(z.enum(keysOf(TAX_CLASS_LABELS))),
    guestCanOrder: optional(z.boolean()),
    orderDaysBefore: optional(wholeNumber('Vorlauf', 0, 30)),
    orderByTime: optional(time('Bestellschluss')),
    weekdays: optional(
      z.array(wholeNumber('Wochentag', 1, 7)).overwrite((days) => [...new Set(days)].sort()),
    ),
    servedFrom: optional(time('Serviert ab')),
    servedUntil: optional(time('Serviert bis')),
  })
  .refine(
    ({ servedFrom, servedUntil }) => !servedFrom || !servedUntil || servedFrom < servedUntil,
    {
      path: ['servedUntil'],
      error: '„Serviert bis“ muss nach „Serviert ab“ liegen.',
    },
  );

export const categoryInUse = (services: number): string =>
  `Diese Kategorie kann nicht gelöscht werden, da ${services} Services zugeordnet sind.`;
