import { useRef } from 'react';
import { useCreateContact } from '#api/contacts/write-contact';
import type { ZodForm } from '#kit';
import type { BookingFormInput, BookingFormValues } from './booking-form';

/** Gives the id of the form's guest, creating the contact first where it is a new one. */
export function useBookingContact(form: ZodForm<BookingFormInput, BookingFormValues>) {
  const create = useCreateContact();
  const requestId = useRef<string>(undefined);

  return async (values: BookingFormValues): Promise<string> => {
    const { isNewContact, contactId, firstName, lastName, email, phone } = values;
    if (!isNewContact && contactId) return contactId;
    requestId.current ??= crypto.randomUUID();
    const { id } = await create.mutateAsync({
      firstName: firstName ?? '',
      lastName: lastName ?? '',
      email,
      phone,
      // The server makes it GEBUCHT together with the booking, which may yet be refused.
      status: 'ANFRAGE',
      answered: true,
      source: 'DIRECT',
      requestId: requestId.current,
    });
    // Should the booking fail, the next attempt is for this contact and makes no second one.
    requestId.current = undefined;
    form.setValue('contactId', id);
    form.setValue('isNewContact', false);
    return id;
  };
}
