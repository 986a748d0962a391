import { z } from 'zod';
import { newBookingSchema } from '../bookings/booking-input';
import {
  childAges,
  emailAddress,
  id,
  line,
  optional,
  requestId,
  text,
  wholeNumber,
} from '../input/fields';
import { LIMITS } from '../limits';
import { orderDaysSchema, servingSchema } from '../services/serving';
import { MAX_ORDER_QUANTITY, OFFER_DAYS } from './offer-values';

export const offerLetterSchema = z.object({
  validDays: optional(wholeNumber('Gültig', 1, OFFER_DAYS.most)),
  message: optional(text('Persönliche Nachricht')),
  requestId: requestId(),
});

export const offeredStaySchema = newBookingSchema.pick({
  contactId: true,
  checkInDate: true,
  checkOutDate: true,
  numberOfGuests: true,
  childAges: true,
  resortTaxExemptGuests: true,
  source: true,
  specialRequests: true,
  agreedPrice: true,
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

export const orderSchema = servingSchema.extend({
  serviceItemId: id(),
  serviceDates: orderDaysSchema,
  quantity: wholeNumber('Anzahl', 0, MAX_ORDER_QUANTITY),
  unitCents: z.number(),
  shownQuantity: z.number().nullish(),
  inAddition: z.boolean().nullish(),
});
