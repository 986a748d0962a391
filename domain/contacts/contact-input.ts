import { z } from 'zod';
import { lengthProblem, partyProblem } from '../stays/stay-problem';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { CONTACT_SOURCE_LABELS, CONTACT_STATUS_LABELS, PREFERENCE_LABELS } from './contact-values';
import type { Wish } from './wish';

const status = z.enum(keysOf(CONTACT_STATUS_LABELS), 'Bitte wählen Sie einen Status.');
const source = z.enum(keysOf(CONTACT_SOURCE_LABELS), 'Bitte wählen Sie eine Quelle.');

export const contactFields = z.object({
  firstName: field.lineOrEmpty('Vorname', LIMITS.name),
  lastName: field.line('Nachname', LIMITS.name),
  email: field.optional(field.emailAddress()),
  phone: field.optional(field.line('Telefon', LIMITS.phone)),
  company: field.optional(field.line('Firma', LIMITS.name)),
  street: field.optional(field.line('Straße', LIMITS.name)),
  postalCode: field.optional(field.line('PLZ', 20)),
  city: field.optional(field.line('Ort', LIMITS.name)),
  country: field.optional(field.line('Land', LIMITS.name)),
  status,
  source,
  communicationPreference: field.optional(z.enum(keysOf(PREFERENCE_LABELS))),
  checkInDate: field.optional(field.day('Anreise')),
  checkOutDate: field.optional(field.day('Abreise')),
  guestCount: field.optional(field.wholeNumber('Gäste', 1, LIMITS.contactGuests)),
  childAges: field.childAges().nullish(),
  subject: field.optional(field.line('Betreff', LIMITS.subject)),
  notes: field.optional(field.text('Notizen')),
  assignedTo: field.optional(field.line('Zuständig', LIMITS.name)),
});

/** A wish may lie in the past, since hosts also enter guests of earlier years. */
export function wishProblem(wish: Wish) {
  const { checkInDate: checkIn, checkOutDate: checkOut, guestCount: guests, childAges } = wish;
  const length = checkIn && checkOut && lengthProblem({ checkIn, checkOut });
  if (length) return { path: ['checkOutDate'], message: length };
  const party = guests && partyProblem({ guests, childAges: childAges ?? [] });
  return party ? { path: ['guestCount'], message: party } : undefined;
}

export function checkWish(wish: Wish, context: z.RefinementCtx): void {
  const problem = wishProblem(wish);
  if (problem) context.addIssue({ code: 'custom', ...problem });
}

export const newContactSchema = contactFields
  .extend({
    status: status.nullish(),
    source: source.nullish(),
    originalMessage: field.optional(field.text('Nachricht')),
    requestId: field.requestId(),
  })
  .superRefine(checkWish);

export const contactChangesSchema = contactFields.partial();

/** What the hosts type when they make a contact from a mail. */
export const mailContactSchema = contactFields.pick({
  firstName: true,
  lastName: true,
  email: true,
  phone: true,
});
