import { z } from 'zod';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { LIMITS } from '../limits';
import type { BookedStay } from '../stays/booked-stay';

export const serviceChangesSchema = z.object({
  quantity: field.wholeNumber('Menge', 1, 9999).nullish(),
  serviceDate: field.optional(field.day('Datum')),
  notes: field.optional(field.line('Notiz', LIMITS.subject)),
});

export const newServiceSchema = serviceChangesSchema.extend({
  serviceItemId: field.id(),
  unitPrice: field.euros('Einzelpreis').nullish(),
  requestId: field.requestId(),
});
export type NewService = z.output<typeof newServiceSchema>;

export function isOutsideStay(serviceDate: Day | null | undefined, stay: BookedStay): boolean {
  return serviceDate != null && (serviceDate < stay.checkInDate || serviceDate > stay.checkOutDate);
}
