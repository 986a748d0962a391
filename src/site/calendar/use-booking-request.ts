import { useState, type ChangeEvent, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Stay } from '#domain/days/day';
import { germanMessage } from '#domain/input/german-message';
import { requesterSchema } from '#domain/instant/request-input';
import type { Cents } from '#domain/money/cents';
import type { Party } from '#domain/stays/party';
import { useRequestBooking } from '#api/enquiries/request-booking';
import { useUnsavedInput } from '#ui/unsaved-input';

const NOBODY = { firstName: '', lastName: '', email: '', website: '' };
type Name = keyof typeof NOBODY;

export type BookingRequestForm = ReturnType<typeof useBookingRequest>;

/** What was typed outlasts a change of dates; the answer belongs to the stay that it was about. */
export function useBookingRequest(stay: Stay, party: Party, shownTotalCents: Cents | undefined) {
  const [typed, setTyped] = useState(NOBODY);
  const [errors, setErrors] = useState<Partial<Record<string, string>>>({});
  const sending = useRequestBooking();
  useUnsavedInput(typed !== NOBODY && !sending.isSuccess);

  const trip = {
    checkInDate: stay.checkIn,
    checkOutDate: stay.checkOut,
    numberOfGuests: party.guests,
    childAges: [...party.childAges],
  };
  const sent = sending.variables;
  const isAboutThis = JSON.stringify({ ...sent, ...trip }) === JSON.stringify(sent);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const { data, error } = requesterSchema.safeParse(typed, { error: germanMessage });
    // Reversed, so that a field's first complaint wins.
    const found = error?.issues.map(({ path, message }) => [String(path[0]), message] as const);
    flushSync(() => setErrors(Object.fromEntries(found?.reverse() ?? [])));
    if (data) sending.mutate({ ...data, ...trip, shownTotalCents, website: typed.website });
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  const field = (name: Name) => ({
    name,
    value: typed[name],
    onChange({ target: { value } }: ChangeEvent<HTMLInputElement>) {
      setTyped((before) => ({ ...before, [name]: value }));
      setErrors((before) => ({ ...before, [name]: undefined }));
    },
  });

  return {
    field,
    errors,
    submit,
    isPending: sending.isPending,
    failure: isAboutThis ? sending.error : null,
    result: isAboutThis && sending.data ? { ...sending.data, email: sent?.email } : undefined,
    startOver: sending.reset,
  };
}
