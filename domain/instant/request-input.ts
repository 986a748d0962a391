import { z } from 'zod';
import type { Day } from '../days/day';
import * as field from '../input/fields';
import { LIMITS } from '../limits';
import { partyOf, stayOf } from '../stays/booked-stay';
import { partyProblem, stayProblem } from '../stays/stay-problem';

/** All that a visitor types. The address follows on the guest's page. */
export const requesterSchema = z.object({
  firstName: field.line('Vorname', LIMITS.name),
  lastName: field.line('Nachname', LIMITS.name),
  email: field.emailAddress(),
});

const fields = requesterSchema.extend({
  checkInDate: field.day('Anreise'),
  checkOutDate: field.day('Abreise'),
  numberOfGuests: field.wholeNumber('Gäste', 1, LIMITS.contactGuests),
  childAges: field
    .childAges()
    .nullish()
    .transform((ages) => ages ?? []),
  shownTotalCents: z.number().nullish(),
});

/** Who wants which stay. */
export type Wanted = Omit<z.output<typeof fields>, 'shownTotalCents'>;

/** Refuses only what could not be an enquiry either. */
export const bookingRequestSchema = (today: Day) =>
  fields.superRefine((wanted, context) => {
    const problem =
      wanted.checkInDate < today
        ? 'Die Anreise liegt in der Vergangenheit.'
        : (stayProblem(stayOf(wanted), today) ?? partyProblem(partyOf(wanted)));
    if (problem) context.addIssue(problem);
  });
