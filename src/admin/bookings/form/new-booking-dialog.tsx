import type { Booking } from '#api/bookings/bookings';
import { useCreateBooking } from '#api/bookings/write-booking';
import { alerts } from '#ui/alerts';
import { currentDay, useRequestId, useZodForm } from '#kit';
import { announceSaved } from '../announce-saved';
import type { BookingPrefill } from '../booking-prefill';
import { bookingFormSchema } from './booking-form';
import { BookingFormDialog, type BookingToSave } from './booking-form-dialog';
import { bookingFieldsOf, valuesForNew } from './form-values';

const SAVED_BEFORE =
  'Die Buchung war schon mit Ihren ersten Angaben gespeichert. Bitte prüfen Sie sie auf ihrer Seite.';

interface NewBookingDialogProps {
  prefill: BookingPrefill;
  onClose: () => void;
  onCreated?: (booking: Booking) => void;
}

export function NewBookingDialog({ prefill, onClose, onCreated }: NewBookingDialogProps) {
  const { importedStayId } = prefill;
  const requestId = useRequestId();
  const createBooking = useCreateBooking();
  const form = useZodForm(
    bookingFormSchema(currentDay(), Boolean(importedStayId)),
    valuesForNew(prefill),
  );

  async function save(values: BookingToSave) {
    const booking = await createBooking.mutateAsync({
      ...bookingFieldsOf(values),
      contactId: values.contactId,
      services: values.services,
      importedStayId,
      requestId,
    });
    // A retry after a lost answer gets the booking as it was first sent.
    const isAsTyped = (['checkInDate', 'checkOutDate', 'numberOfGuests', 'status'] as const).every(
      (name) => booking[name] === values[name],
    );
    if (isAsTyped) announceSaved('Buchung erfolgreich angelegt', booking);
    else alerts.warning(SAVED_BEFORE, { duration: 0 });
    onCreated?.(booking);
  }

  return (
    <BookingFormDialog
      title={importedStayId ? 'Als Buchung übernehmen' : 'Neue Buchung'}
      errorPrefix={
        prefill.contactId
          ? 'Fehler beim Speichern der Buchung. Bitte versuchen Sie es erneut.'
          : 'Fehler beim Speichern der Buchung'
      }
      {...{ form, importedStayId, onClose }}
      onSave={save}
    />
  );
}
