import { useCreateBookingService } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { useCreateBooking } from '#api/bookings/write-booking';
import { alerts } from '#ui/alerts';
import { currentDay, describeError, useRequestId, useZodForm } from '#kit';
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
  const createService = useCreateBookingService();
  const form = useZodForm(
    bookingFormSchema(currentDay(), Boolean(importedStayId)),
    valuesForNew(prefill),
  );

  /** The booking exists by now, so a failure is reported and does not keep the form open. */
  async function addServices(bookingId: string, services: BookingToSave['services']) {
    try {
      for (const [index, service] of services.entries()) {
        await createService.mutateAsync({
          ...service,
          bookingId,
          requestId: `${requestId}/${index}`,
        });
      }
    } catch (error) {
      const failure = describeError('Fehler beim Hinzufügen des Services', error);
      alerts.error(`${failure} Bitte ergänzen Sie ihn in der Buchung unter „Extras“.`, {
        duration: 0,
      });
    }
  }

  async function save(values: BookingToSave) {
    const booking = await createBooking.mutateAsync({
      ...bookingFieldsOf(values),
      contactId: values.contactId,
      importedStayId,
      requestId,
    });
    await addServices(booking.id, values.services);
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
