import { useEffect, useEffectEvent, useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { formatDay } from '#domain/days/format-day';
import { ENQUIRY_SUBJECT_LABELS } from '#domain/enquiries/enquiry-values';
import { useSubmitEnquiry } from '#api/enquiries/submit-enquiry';
import { useUnsavedInput } from '#ui/unsaved-input';
import { useFormDraft } from '../parts/use-form-draft';
import { readTrip } from '../stay/trip';
import { checkEnquiry, type FieldErrors, type Plans } from './check-enquiry';

function plansFrom(search: string): Plans {
  const query = new URLSearchParams(search);
  const { checkIn, checkOut, ...party } = readTrip(query);
  const subject = query.get('subject')?.trim().toLowerCase() ?? (checkIn ? 'booking' : '');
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
    const { enquiry, errors: found } = checkEnquiry(form, plans);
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

  // One field can mend another's mistake, so all are checked. A new one waits for the next submit.
  function dropMendedErrors() {
    const form = draft.formProps.ref.current;
    if (!form || Object.keys(errors).length === 0) return;
    const left = Object.entries(checkEnquiry(form, plans).errors);
    setErrors(Object.fromEntries(left.filter(([name]) => name in errors)));
  }
  const onPlansShown = useEffectEvent(dropMendedErrors);
  useEffect(() => onPlansShown(), [plans]);

  const changePlans = (changes: Partial<Plans>) =>
    setPlans((before) => ({ ...before, ...changes }));

  const formProps = {
    ...draft.formProps,
    onSubmit: submit,
    onChange(event: { currentTarget: HTMLFormElement }) {
      draft.formProps.onChange(event);
      dropMendedErrors();
    },
  };
  return { plans, changePlans, errors, sending, formProps };
}
