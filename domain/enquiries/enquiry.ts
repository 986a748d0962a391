import { z } from 'zod';
import { askedDaysProblems, partyProblem } from '../stays/stay-problem';
import { PREFERENCE_LABELS, type ContactStatus } from '../contacts/contact-values';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { ENQUIRY_SUBJECT_LABELS } from './enquiry-values';

const fields = z.object({
  firstName: field.line('Vorname', LIMITS.name),
  lastName: field.line('Nachname', LIMITS.name),
  email: field.emailAddress(),
  phone: field.optional(field.line('Telefon', LIMITS.phone)),
  subject: field.optional(
    z
      .string()
      .trim()
      .toLowerCase()
      .pipe(
        z.enum(keysOf(ENQUIRY_SUBJECT_LABELS), 'Bitte wählen Sie einen Betreff aus der Liste.'),
      ),
  ),
  checkInDate: field.optional(field.day('Anreise')),
  checkOutDate: field.optional(field.day('Abreise')),
  guestCount: field.optional(field.wholeNumber('Gäste', 1, LIMITS.contactGuests)),
  childAges: field.childAges().nullish(),
  wantsTravelCot: z.boolean().nullish(),
  wantsHighChair: z.boolean().nullish(),
  communicationPreference: field.optional(
    z
      .string()
      .trim()
      .toUpperCase()
      .pipe(z.enum(keysOf(PREFERENCE_LABELS), 'Bitte wählen Sie E-Mail oder Telefon.')),
  ),
  message: field.text('Nachricht'),
  website: z.string().nullish(),
});

export type Enquiry = z.output<typeof fields>;

/** What the contact form and `submitEnquiry` both accept. */
export function enquirySchema(today: Day) {
  return fields.superRefine(
    ({ checkInDate: checkIn, checkOutDate: checkOut, ...rest }, context) => {
      const report = (path: keyof Enquiry, message: string | undefined) => {
        if (message) context.addIssue({ code: 'custom', path: [path], message });
      };
      const days = askedDaysProblems(
        { checkIn: checkIn ?? undefined, checkOut: checkOut ?? undefined },
        today,
      );
      report('checkInDate', days.checkIn);
      report('checkOutDate', days.checkOut);
      const guests = rest.guestCount ?? LIMITS.contactGuests;
      report('childAges', partyProblem({ guests, childAges: rest.childAges ?? [] }));
    },
  );
}

export function enquiryStatus({ subject, checkInDate }: Enquiry): ContactStatus {
  return subject === 'booking' && checkInDate ? 'ANFRAGE' : 'NEUKONTAKT';
}

export function enquiryWishes({ wantsTravelCot, wantsHighChair }: Enquiry): string[] {
  return [...(wantsTravelCot ? ['Reisebett'] : []), ...(wantsHighChair ? ['Hochstuhl'] : [])];
}
