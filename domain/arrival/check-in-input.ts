import { z } from 'zod';
import { addYears, yearOf, type Day } from '../days/day';
import { parseDay } from '../days/parse-day';
import { line, optional, text, time, wholeNumber } from '../input/fields';
import { keysOf } from '../keys-of';
import { LIMITS } from '../limits';
import { NATIONALITY_LABELS } from './check-in';
import { REGISTRATION_LABELS as LABELS } from './registration';

const OLDEST = 120;

/** A year of two digits is the latest that is not ahead. */
const birthDate = (today: Day) =>
  line(LABELS.birthDate, 60).transform((typed, context) => {
    const parsed = parseDay(typed);
    if (!parsed.ok) {
      context.addIssue(`${LABELS.birthDate}: ${parsed.message.replace('2027', '1985')}`);
      return z.NEVER;
    }
    const isShortYear = !typed.includes(String(yearOf(parsed.value)));
    const born = isShortYear && parsed.value > today ? addYears(parsed.value, -100) : parsed.value;
    if (born <= today && yearOf(born) >= yearOf(today) - OLDEST) return born;
    context.addIssue(`${LABELS.birthDate}: Bitte prüfen Sie das Jahr.`);
    return z.NEVER;
  });

const formSchema = (today: Day) =>
  z.object({
    lastName: line(LABELS.lastName, LIMITS.name),
    firstNames: line(LABELS.firstNames, LIMITS.name),
    birthDate: optional(birthDate(today)),
    nationalities: line(LABELS.nationalities, LIMITS.name),
    address: optional(line(LABELS.address, 200)),
    foreignCompanions: optional(wholeNumber(LABELS.foreignCompanions, 0, LIMITS.contactGuests)),
    companionNationalities: optional(line(LABELS.companionNationalities, LIMITS.name)),
    passportNumber: optional(
      line(LABELS.passportNumber, 30).overwrite((typed) => typed.replace(/\s/g, '').toUpperCase()),
    ),
  });

const nationality = z.enum(
  keysOf(NATIONALITY_LABELS),
  'Bitte beantworten Sie die Frage nach der Staatsangehörigkeit.',
);

const answersSchema = (today: Day) =>
  z.object({
    arrivalTime: optional(time('Ankunft gegen')),
    companions: optional(line('Mitreisende', 300)),
    nationality: optional(nationality),
    wantsTravelCot: z.boolean().nullish(),
    wantsHighChair: z.boolean().nullish(),
    message: optional(text('Nachricht', 1000)),
    /** Left out, the stored ones stay. */
    forms: z
      .array(formSchema(today))
      .max(LIMITS.bookingGuests, 'Das sind mehr Meldescheine als Gäste.')
      .nullish(),
  });

export type TypedCheckIn = z.input<ReturnType<typeof answersSchema>>;
export type CheckInInput = z.output<ReturnType<typeof answersSchema>>;

/** A form that was begun and then hidden by the other answer is neither checked nor sent. */
const withoutNeedlessForms = (typed: TypedCheckIn): TypedCheckIn =>
  typed.nationality === 'FOREIGN' ? typed : { ...typed, forms: null };

/** Hosts may leave open what a caller has not said. */
export const checkInSchema = (today: Day) =>
  z.preprocess(withoutNeedlessForms, answersSchema(today));

export const guestCheckInSchema = (today: Day) =>
  z.preprocess(withoutNeedlessForms, answersSchema(today).extend({ nationality }));

export const BLANK_FORM = { lastName: '', firstNames: '', nationalities: '' };
