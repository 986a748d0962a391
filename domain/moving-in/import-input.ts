import { z } from 'zod';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from '../bookings/booking-values';
import { contactFields } from '../contacts/contact-input';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { SHEET_LIMITS } from '../sheets/sheet';

/** Each row is a transaction, and a request must end within its function's time. */
export const ROWS_PER_REQUEST = 20;

/** What a file may add to a contact who lacks it. */
export const DETAILS = [
  'email',
  'phone',
  'company',
  'street',
  'postalCode',
  'city',
  'country',
  'notes',
] as const;
export type Details = Partial<Record<(typeof DETAILS)[number], string | null>>;

const ADDRESS: readonly string[] = ['street', 'postalCode', 'city'];

/** An address is taken whole or not at all, or a new street would join an old town. */
export function missingDetails(known: Details, offered: Details): Details {
  const hasAddress = DETAILS.some((name) => ADDRESS.includes(name) && known[name]);
  const missing = DETAILS.filter(
    (name) => offered[name] && !known[name] && !(hasAddress && ADDRESS.includes(name)),
  );
  return Object.fromEntries(missing.map((name) => [name, offered[name]]));
}

const { shape } = contactFields;

export const guestSchema = z.object({
  firstName: shape.firstName,
  lastName: shape.lastName,
  email: shape.email,
  phone: shape.phone,
  company: shape.company,
  street: shape.street,
  postalCode: shape.postalCode,
  city: shape.city,
  country: shape.country,
  notes: shape.notes,
  status: shape.status.nullish(),
  source: shape.source.nullish(),
});
export type ImportGuest = z.output<typeof guestSchema>;

export const staySchema = z.object({
  checkInDate: field.day('Anreise'),
  checkOutDate: field.day('Abreise'),
  numberOfGuests: field.wholeNumber('Gäste', 1, LIMITS.bookingGuests),
  childAges: field.childAges(),
  status: z.enum(keysOf(BOOKING_STATUS_LABELS)),
  source: z.enum(keysOf(BOOKING_SOURCE_LABELS)),
  confirmedOn: field.optional(field.day('Gebucht am')),
  cancelledOn: field.optional(field.day('Storniert am')),
  price: field.euros('Preis').nullish(),
  extras: field.euros('Extras').nullish(),
  commission: field.euros('Provision').nullish(),
  cancellationFee: field.euros('Stornogebühr').nullish(),
  resortTax: field.euros('Gästebeitrag').nullish(),
  resortTaxPaid: field.euros('Gästebeitrag').nullish(),
  isPaid: z.boolean(),
  paid: field.euros('Bezahlt').nullish(),
  paidOn: field.optional(field.day('Bezahlt am')),
  notes: field.optional(field.text('Notizen')),
  specialRequests: field.optional(field.text('Wünsche')),
  importedStayId: field.id().nullish(),
});
export type ImportStay = z.output<typeof staySchema>;

export const importRowSchema = z.object({
  line: z.int().min(1),
  guestLine: z.int().min(1),
  contactId: field.id().nullish(),
  guest: guestSchema,
  stay: staySchema.nullish(),
});
export type ImportRow = z.output<typeof importRowSchema>;

export const importRequestSchema = z.object({
  runId: field.id(),
  fileName: field.line('Dateiname', 300),
  rows: z.array(z.unknown()).max(ROWS_PER_REQUEST, 'Das sind zu viele Zeilen auf einmal.'),
  remaining: field.wholeNumber('Zeilen', 0, SHEET_LIMITS.rows),
  sendsMails: z.boolean().nullish(),
});
export type ImportRequest = z.output<typeof importRequestSchema>;
