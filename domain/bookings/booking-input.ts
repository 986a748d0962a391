import { z } from 'zod';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { DISCOUNT_TYPES, type DiscountType } from '../pricing/discount';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from './booking-values';
import { partyProblem, stayProblem } from '../stays/stay-problem';

export const guestCardNumber = field.optional(field.line('Nummer der Gästekarte', 200));

const required = {
  contactId: field.id(),
  checkInDate: field.day('Check-in'),
  checkOutDate: field.day('Check-out'),
  numberOfGuests: field.wholeNumber('Gäste', 1, LIMITS.bookingGuests),
};

const optional = {
  childAges: field.childAges().nullish(),
  status: z.enum(keysOf(BOOKING_STATUS_LABELS)).nullish(),
  source: z.enum(keysOf(BOOKING_SOURCE_LABELS)).nullish(),
  holdUntil: z.iso
    .datetime({ offset: true })
    // In UTC, so that the index sorts it as a time.
    .overwrite((time) => (Date.parse(time) ? new Date(time).toISOString() : time))
    .nullish(),
  confirmedOn: field.optional(field.day('Bestätigt am')),
  notes: field.optional(field.text('Notizen')),
  specialRequests: field.optional(field.text('Besondere Wünsche')),
  guestCardNumber,
  mailsMuted: z.boolean().nullish(),
  agreedPrice: field.euros('Vereinbarter Preis').nullish(),
  commission: field.euros('Provision').nullish(),
  discount: field.euros('Rabatt').nullish(),
  discountType: z.enum(DISCOUNT_TYPES).nullish(),
  discountReason: field.optional(field.line('Rabattgrund', LIMITS.subject)),
  resortTaxExemptGuests: field
    .wholeNumber('Vom Gästebeitrag befreit', 0, LIMITS.bookingGuests)
    .nullish(),
};

export const newBookingSchema = z.object({
  ...required,
  ...optional,
  importedStayId: field.id().nullish(),
  requestId: field.requestId(),
});
export type NewBooking = z.output<typeof newBookingSchema>;

export const bookingChangesSchema = z.object({
  contactId: required.contactId.nullish(),
  checkInDate: required.checkInDate.nullish(),
  checkOutDate: required.checkOutDate.nullish(),
  numberOfGuests: required.numberOfGuests.nullish(),
  ...optional,
  price: z.enum(['KEEP', 'TARIFF']).nullish(),
  /** On a move: whether the cancellation deadlines stay those of the old arrival. */
  keepDeadlines: z.boolean().nullish(),
});
export type BookingChanges = z.output<typeof bookingChangesSchema>;

interface Checkable extends BookedStay, BookedParty {
  confirmedOn?: Day | null;
  discount?: number | null;
  discountType?: DiscountType | null;
  resortTaxExemptGuests?: number | null;
}

/** What is wrong between a booking's fields, each with the field to correct. */
export function bookingProblems(booking: Checkable, today: Day) {
  const { confirmedOn, discount, discountType, resortTaxExemptGuests, numberOfGuests } = booking;
  const problems = {
    checkOutDate: stayProblem(stayOf(booking), today),
    childAges: partyProblem(partyOf(booking)),
    confirmedOn:
      confirmedOn && confirmedOn > today && 'Die Bestätigung darf nicht in der Zukunft liegen.',
    discount:
      discountType === 'PERCENTAGE' &&
      (discount ?? 0) > 100 &&
      'Der Rabatt darf höchstens 100 % betragen.',
    resortTaxExemptGuests:
      (resortTaxExemptGuests ?? 0) > numberOfGuests &&
      'Es sind mehr Personen vom Gästebeitrag befreit, als anreisen.',
  };
  return Object.entries(problems).flatMap(([path, message]) =>
    message ? [{ path, message }] : [],
  );
}
