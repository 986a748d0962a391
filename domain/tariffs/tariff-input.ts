import { z } from 'zod';
import { day, line, optional, text, unitPrice, wholeNumber } from '../input/fields';
import { LIMITS } from '../limits';

export const TOP_PRIORITY = 100;

export const NEW_TARIFF = {
  shortStayNights: 2,
  minimumStay: 1,
  maxGuests: 4,
  priority: 0,
  isActive: true,
  isSpecialOffer: false,
};

export const tariffInput = z
  .object({
    name: line('Name', LIMITS.name),
    description: optional(text('Beschreibung', 1000)),
    baseRatePerNight: unitPrice('Grundpreis pro Nacht'),
    shortStayRatePerNight: optional(unitPrice('Kurzaufenthaltspreis')),
    shortStayNights: optional(wholeNumber('Kurzaufenthalt bis', 1, 3)),
    extraPersonRate: optional(unitPrice('Weiteres Kind')),
    extraAdultRate: optional(unitPrice('Weiterer Erwachsener')),
    cleaningFee: optional(unitPrice('Reinigungsgebühr')),
    minimumStay: optional(wholeNumber('Mindestaufenthalt', 1, LIMITS.stayNights)),
    maxGuests: optional(wholeNumber('Höchstzahl der Gäste', 1, LIMITS.contactGuests)),
    arrivalDays: optional(
      z
        .array(wholeNumber('Anreisetag', 1, 7))
        .overwrite((days) => [...new Set(days)].sort((a, b) => a - b)),
    ),
    validFrom: day('Gültig ab'),
    validTo: day('Gültig bis'),
    priority: optional(wholeNumber('Priorität', 0, TOP_PRIORITY)),
    isActive: optional(z.boolean()),
    isSpecialOffer: optional(z.boolean()),
  })
  .refine(({ validFrom, validTo }) => validFrom <= validTo, {
    path: ['validTo'],
    error: '„Gültig bis“ darf nicht vor „Gültig ab“ liegen.',
  });
