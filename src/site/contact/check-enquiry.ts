import { berlinDay } from '#domain/days/berlin-time';
import { enquirySchema } from '#domain/enquiries/enquiry';
import { germanMessage } from '#domain/input/german-message';
import { askedDaysProblems } from '#domain/stays/stay-problem';
import { partyOf, typedDay, type PartyChoice } from '../stay/trip';

/** The fields that other parts of the form react to. The browser itself holds the rest. */
export interface Plans extends PartyChoice {
  subject: string;
  checkInDate: string;
  checkOutDate: string;
}

export type FieldErrors = Partial<Record<string, string>>;

/** The enquiry that the form holds, or else every mistake in it at once. */
export function checkEnquiry(form: HTMLFormElement, plans: Plans) {
  const typed = new FormData(form);
  const today = berlinDay(new Date());
  const result = enquirySchema(today).safeParse(
    {
      ...Object.fromEntries(typed),
      guestCount: plans.guests,
      childAges: partyOf(plans).childAges,
      wantsTravelCot: typed.has('wantsTravelCot'),
      wantsHighChair: typed.has('wantsHighChair'),
    },
    { error: germanMessage },
  );
  const errors: FieldErrors = {};
  for (const { path, message } of result.error?.issues ?? []) errors[String(path[0])] ??= message;

  // The schema compares the days only once every other field is right.
  const days = { checkIn: typedDay(plans.checkInDate), checkOut: typedDay(plans.checkOutDate) };
  const { checkIn, checkOut } = askedDaysProblems(days, today);
  if (checkIn) errors.checkInDate ??= checkIn;
  if (checkOut) errors.checkOutDate ??= checkOut;

  if (plans.childAges.includes(null)) errors.childAges = 'Bitte wählen Sie das Alter bei Anreise.';
  if (typed.get('communicationPreference') === 'PHONE' && !String(typed.get('phone')).trim()) {
    errors.phone = 'Für einen Rückruf brauchen wir Ihre Telefonnummer.';
  }
  return { enquiry: Object.keys(errors).length === 0 ? result.data : undefined, errors };
}
