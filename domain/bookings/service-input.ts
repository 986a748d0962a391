import { z } from 'zod';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import * as field from '../input/fields';
import { LIMITS } from '../limits';
import { orderDaysSchema, servingSchema } from '../services/serving';
import type { BookedStay } from '../stays/booked-stay';

export const serviceChangesSchema = servingSchema.extend({
  quantity: field.wholeNumber('Menge', 1, 9999).nullish(),
  serviceDate: field.optional(field.day('Datum')),
  notes: field.optional(field.line('Notiz', LIMITS.subject)),
});

export const newServiceSchema = serviceChangesSchema.extend({
  serviceItemId: field.id(),
  unitPrice: field.unitPrice('Einzelpreis').nullish(),
  requestId: field.requestId(),
});
export type NewService = z.output<typeof newServiceSchema>;

export const serviceOrderSchema = newServiceSchema
  .extend({ serviceDates: orderDaysSchema.nullish() })
  .refine(
    ({ serviceDate, serviceDates }) => !(serviceDate && serviceDates),
    'Bitte nennen Sie entweder einen Tag oder mehrere.',
  );

/** The extras of a new booking are stored in its own transaction, which bounds them. */
export const firstServicesSchema = z
  .array(newServiceSchema.pick({ serviceItemId: true, quantity: true }))
  .max(20, 'Bitte tragen Sie höchstens 20 Extras auf einmal ein.');

/** 2 × Frühstückskorb am 11.07.2027 */
export function serviceText(service: {
  quantity: number;
  name: string;
  serviceDate?: Day | null;
}): string {
  const { quantity, name, serviceDate } = service;
  return `${quantity} × ${name}${serviceDate ? ` am ${formatDay(serviceDate)}` : ''}`;
}

export function isOutsideStay(serviceDate: Day | null | undefined, stay: BookedStay): boolean {
  return serviceDate != null && (serviceDate < stay.checkInDate || serviceDate > stay.checkOutDate);
}
