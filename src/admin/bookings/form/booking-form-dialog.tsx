import type { ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { ApiError } from '#api/api-error';
import type { Booking } from '#api/bookings/bookings';
import { Columns, currentDay, FormDialog, TextAreaField, useConfirm, type ZodForm } from '#kit';
import { possibleStay, useStayReview } from '../stay/use-stay-review';
import type { BookingFormInput, BookingFormValues } from './booking-form';
import { FormSection } from './form-section';
import { FormSummary } from './form-summary';
import { GuestFields } from './guest-fields';
import { NotifyFields } from './notify-fields';
import { PriceFields } from './price-fields';
import { couldBeReserved, proceedQuestion, reserveQuestion, suggestedHold } from './save-questions';
import { StatusFields } from './status-fields';
import { StayFields } from './stay-fields';
import { useBookingContact } from './use-booking-contact';

export type BookingToSave = BookingFormValues & { contactId: string };

interface BookingFormDialogProps {
  title: string;
  errorPrefix: string;
  form: ZodForm<BookingFormInput, BookingFormValues>;
  /** The booking as it was when the edit began. */
  before?: Booking;
  importedStayId?: string;
  onSave: (values: BookingToSave) => Promise<void>;
  onClose: () => void;
  /** Shown below the fields. */
  children?: ReactNode;
}

/** The fields and questions that creating and editing a booking share. */
export function BookingFormDialog(props: BookingFormDialogProps) {
  const { title, errorPrefix, form, before, importedStayId, onSave, onClose } = props;
  const confirm = useConfirm();
  const contactOf = useBookingContact(form);
  const dates = useWatch({ control: form.control, name: ['checkInDate', 'checkOutDate'] });
  const own = before ?? { importedStayId };
  // Paused, or a booking just saved would be shown in conflict with itself.
  const review = useStayReview(possibleStay(...dates), own, form.formState.isSubmitting);

  async function holdUntilOf(values: BookingFormValues) {
    const today = currentDay();
    if (review.conflicts?.length || !couldBeReserved(values, before, today))
      return values.holdUntil;
    const until = suggestedHold(values.checkInDate, today);
    return (await confirm(reserveQuestion(until))) ? until : null;
  }

  async function submit(typed: BookingFormValues) {
    const values = {
      ...typed,
      holdUntil: await holdUntilOf(typed),
      contactId: await contactOf(typed),
    };
    try {
      await onSave(values);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'CONFLICT') throw error;
      if (!(await confirm(proceedQuestion(error.message, before)))) return false;
      await onSave({ ...values, status: 'PENDING', holdUntil: null });
    }
    return true;
  }

  return (
    <FormDialog
      {...{ title, errorPrefix, form, onClose }}
      size="large"
      onSubmit={submit}
      actions={
        <FormProvider {...form}>
          <FormSummary {...{ review, before }} />
        </FormProvider>
      }
    >
      <GuestFields />
      <StayFields {...{ review, own, before }} />
      <StatusFields before={before} />
      <PriceFields before={before} isFromPortal={Boolean(importedStayId)} />
      <FormSection title="Anmerkungen">
        <Columns wide>
          <TextAreaField name="specialRequests" label="Besondere Wünsche" rows={2} />
          <TextAreaField name="notes" label="Notizen" hint="Sehen nur Sie." rows={2} />
        </Columns>
      </FormSection>
      <NotifyFields before={before} />
      {props.children}
    </FormDialog>
  );
}
