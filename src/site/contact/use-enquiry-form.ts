import { useEffect, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { berlinDay } from '#domain/days/berlin-time';
import { formatDay } from '#domain/days/format-day';
import { enquirySchema } from '#domain/enquiries/enquiry';
import { ENQUIRY_SUBJECT_LABELS } from '#domain/enquiries/enquiry-values';
import { germanMessage } from '#domain/input/german-message';
import { useSubmitEnquiry } from '#api/enquiries/submit-enquiry';
import { useUnsavedInput } from '#ui/unsaved-input';
import { useFormDraft } from '../parts/use-form-draft';
import { partyOf, readTrip, type PartyChoice } from '../stay/trip';

/** The fields that other parts of the form react to. The browser itself holds the rest. */
export interface Plans extends PartyChoice {
  subject: string;
  checkInDate: string;
  checkOutDate: string;
}

export type FieldErrors = Partial<Record<string, string>>;

function plansFrom(search: string): Plans {
  const query = new URLSearchParams(search);
  const { checkIn, checkOut, ...party } = readTrip(query);
  const subject = query.get('subject')?.trim().toLowerCase() ?? '';
  return {
    ...party,
    subject: Object.hasOwn(ENQUIRY_SUBJECT_LABELS, subject) ? subject : '',
    checkInDate: checkIn ? formatDay(checkIn) : '',
    checkOutDate: checkOut ? formatDay(checkOut) : '',
  };
}

const NO_PLANS = plansFrom('');
const DATE_FIELDS = ['checkInDate', 'checkOutDate'];

/** The plans of a half-written enquiry, and the query under which they were made. */
let kept: { search: string; plans: Plans } | undefined;

/** Whoever comes back from the calendar with other dates means those. */
function plansOnArrival(search: string): Plans {
  const asked = plansFrom(search);
  if (!kept) return asked;
  if (search === kept.search) return kept.plans;
  return asked.checkInDate
    ? asked
    : { ...kept.plans, subject: asked.subject || kept.plans.subject };
}

function check(form: HTMLFormElement, plans: Plans) {
  const typed = new FormData(form);
  const result = enquirySchema(berlinDay(new Date())).safeParse(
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
  if (plans.childAges.includes(null)) errors.childAges = 'Bitte wählen Sie das Alter bei Anreise.';
  if (typed.get('communicationPreference') === 'PHONE' && !String(typed.get('phone')).trim()) {
    errors.phone = 'Für einen Rückruf brauchen wir Ihre Telefonnummer.';
  }
  return { enquiry: Object.keys(errors).length === 0 ? result.data : undefined, errors };
}

export function useEnquiryForm() {
  const { search } = useLocation();
  const [plans, setPlans] = useState(NO_PLANS);
  const [errors, setErrors] = useState<FieldErrors>({});
  const sending = useSubmitEnquiry();
  const draft = useFormDraft('enquiry', DATE_FIELDS);
  useUnsavedInput(draft.hasText);

  // After the first render, because the prerendered form knows no query.
  useEffect(() => {
    if (search || kept) setPlans(plansOnArrival(search));
  }, [search]);

  useEffect(() => {
    if (plans !== NO_PLANS) kept = { search, plans };
  }, [search, plans]);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const { enquiry, errors: found } = check(form, plans);
    flushSync(() => setErrors(found));
    if (!enquiry) return form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    // Not by `onSuccess`, which is dropped when the visitor moves on before the answer has come.
    sending.mutateAsync(enquiry).then(startOver, () => undefined);
  }

  function startOver() {
    kept = undefined;
    draft.clear();
    setPlans(NO_PLANS);
  }

  const clearErrors = (...names: string[]) =>
    setErrors((shown) => ({
      ...shown,
      ...Object.fromEntries(names.map((name) => [name, undefined])),
    }));

  function changePlans(changes: Partial<Plans>) {
    setPlans((before) => ({ ...before, ...changes }));
    clearErrors(...Object.keys(changes));
  }

  return { plans, changePlans, errors, clearErrors, submit, sending, formProps: draft.formProps };
}
