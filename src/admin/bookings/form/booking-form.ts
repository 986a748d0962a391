import { z } from 'zod';
import { bookingProblems, newBookingSchema } from '#domain/bookings/booking-input';
import { serviceChangesSchema } from '#domain/bookings/service-input';
import type { Day } from '#domain/days/day';
import * as field from '#domain/input/fields';
import { LIMITS } from '#domain/limits';

const { shape } = newBookingSchema;

const fields = z.object({
  isNewContact: z.boolean(),
  contactId: z.string().nullable(),
  firstName: field.optional(field.line('Vorname', LIMITS.name)),
  lastName: field.optional(field.line('Nachname', LIMITS.name)),
  email: field.optional(field.emailAddress()),
  phone: field.optional(field.line('Telefon', LIMITS.phone)),

  checkInDate: shape.checkInDate,
  checkOutDate: shape.checkOutDate,
  numberOfGuests: shape.numberOfGuests,
  childAges: z.array(z.number('Bitte wählen Sie das Alter.')),
  resortTaxExemptGuests: shape.resortTaxExemptGuests,

  status: shape.status.unwrap().unwrap(),
  /** The last day of the reservation. */
  holdUntil: z.string().nullable(),
  confirmedOn: shape.confirmedOn,
  source: shape.source.unwrap().unwrap(),
  mailsMuted: shape.mailsMuted,
  specialRequests: shape.specialRequests,
  notes: shape.notes,

  /** An agreed price before the discount; empty where the tariffs or the old price apply. */
  basePrice: shape.agreedPrice,
  price: z.enum(['KEEP', 'TARIFF']).nullable(),
  keepDeadlines: z.boolean(),
  strandedExtras: z.enum(['MOVE', 'DROP', 'KEEP'], 'Bitte wählen Sie, was aus den Extras wird.'),
  notifyGuest: z.boolean(),
  /** Empty where the portal's rate, or the booking's present share, applies. */
  commission: shape.commission,
  discount: shape.discount,
  discountType: shape.discountType,
  discountReason: shape.discountReason,
  services: z.array(
    z.object({
      serviceItemId: z.string('Bitte wählen Sie einen Service.'),
      quantity: serviceChangesSchema.shape.quantity.unwrap().unwrap(),
    }),
  ),
});

export type BookingFormInput = z.input<typeof fields>;
export type BookingFormValues = z.output<typeof fields>;

/** What the form holds while it is being filled in. */
export type BookingDraft = Omit<
  BookingFormValues,
  'checkInDate' | 'checkOutDate' | 'childAges' | 'services' | 'strandedExtras'
> & {
  checkInDate: Day | null;
  checkOutDate: Day | null;
  childAges: (number | null)[];
  strandedExtras: BookingFormValues['strandedExtras'] | 'UNANSWERED';
  services: { serviceItemId: string | null; quantity: number | null }[];
};

/** Checked whatever else is wrong, so that all empty fields are named at once. */
const missing = (name: keyof BookingFormValues, error: string) => ({
  path: [name],
  error,
  when: () => true,
});

export function bookingFormSchema(today: Day, needsAgreedPrice = false) {
  return fields
    .refine(
      ({ isNewContact, contactId }) => isNewContact || contactId,
      missing('contactId', 'Bitte wählen Sie einen Kontakt oder legen Sie einen neuen an.'),
    )
    .refine(
      ({ isNewContact, lastName }) => !isNewContact || lastName,
      missing('lastName', 'Bitte füllen Sie das Feld „Nachname“ aus.'),
    )
    .refine(
      ({ basePrice }) => !needsAgreedPrice || basePrice != null,
      missing('basePrice', 'Bitte tragen Sie den Betrag der Portal-Buchung ein.'),
    )
    .refine(({ status, holdUntil }) => status !== 'PENDING' || !holdUntil || holdUntil >= today, {
      path: ['holdUntil'],
      error: 'Das Ende der Reservierung liegt in der Vergangenheit.',
    })
    .superRefine((values, context) => {
      for (const { path, message } of bookingProblems(values, today)) {
        context.addIssue({ code: 'custom', path: [path], message });
      }
    });
}
