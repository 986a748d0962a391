import { z } from 'zod';
import { addYears, type Day } from '../days/day';
import * as field from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { BLACKOUT_REASON_LABELS } from './booking-values';
import { EARLIEST_DAY } from '../stays/stay-problem';

const YEARS_AHEAD = 10;

export function blackoutSchema(today: Day) {
  return z
    .object({
      startDate: field
        .day('Startdatum')
        .refine((day) => day >= EARLIEST_DAY, 'Bitte prüfen Sie die Jahreszahl.'),
      endDate: field
        .day('Enddatum')
        .refine(
          (day) => day <= addYears(today, YEARS_AHEAD),
          `Das Enddatum darf höchstens ${YEARS_AHEAD} Jahre in der Zukunft liegen.`,
        ),
      reason: z.enum(keysOf(BLACKOUT_REASON_LABELS)).nullish(),
      description: field.optional(field.text('Beschreibung', LIMITS.message)),
      allowDepartureOnStart: z.boolean().nullish(),
      allowArrivalOnEnd: z.boolean().nullish(),
    })
    .refine(({ startDate, endDate }) => startDate <= endDate, {
      path: ['endDate'],
      error: 'Enddatum darf nicht vor Startdatum liegen!',
    });
}
