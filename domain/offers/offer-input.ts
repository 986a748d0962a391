import { z } from 'zod';
import { BOOKING_SOURCE_LABELS } from '../bookings/booking-values';
import {
  childAges,
  day,
  emailAddress,
  euros,
  id,
  line,
  optional,
  requestId,
  text,
  wholeNumber,
} from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { MAX_ORDER_DAYS, MAX_ORDER_QUANTITY, OFFER_DAYS } from './offer-values';

export const offerLetterSchema = z.object({
  validDays: optional(wholeNumber('Gültig', 1, OFFER_DAYS.most)),
  message: optional(text('Persönliche Nachricht')),
  requestId: requestId(),
});

export const offeredStaySchema = z.object({
  contactId: id(),
  checkInDate: day('Anreise'),
  checkOutDate: day('Abreise'),
  numberOfGuests: wholeNumber('Gäste', 1, LIMITS.bookingGuests),
  childAges: childAges().nullish(),
  source: z.enum(keysOf(BOOKING_SOURCE_LABELS)).nullish(),
  specialRequests: optional(text('Besondere Wünsche')),
  agreedPrice: optional(euros('Vereinbarter Preis')),
});

export const guestAddressSchema = z.object({
  firstName: line('Vorname', LIMITS.name),
  lastName: line('Nachname', LIMITS.name),
  street: line('Straße und Hausnummer', LIMITS.name),
  postalCode: line('PLZ', 12),
  city: line('Ort', LIMITS.name),
  country: optional(line('Land', LIMITS.name)),
  email: emailAddress(),
});

export const acceptanceSchema = guestAddressSchema.extend({
  childAges: childAges().nullish(),
  fingerprint: z.string('Bitte laden Sie das Angebot neu.'),
});

export const orderSchema = z.object({
  serviceItemId: id(),
  serviceDates: z
    .array(day('Tag'))
    .min(1, 'Bitte wählen Sie mindestens einen Tag.')
    .max(MAX_ORDER_DAYS, `Bitte bestellen Sie für höchstens ${MAX_ORDER_DAYS} Tage auf einmal.`),
  quantity: wholeNumber('Anzahl', 0, MAX_ORDER_QUANTITY),
  unitCents: z.number(),
});
