import { useState } from 'react';
import { bookingChanges, type BookingChange } from '#domain/bookings/booking-changes';
import { ApiError, hasCode } from '#api/api-error';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { changedFields, currentDay, Notice, useZodForm } from '#kit';
import { announceSaved } from '../announce-saved';
import { ChangeList } from '../change-list';
import { bookingFormSchema } from './booking-form';
import { BookingFormDialog, type BookingToSave } from './booking-form-dialog';
import { bookingFieldsOf, valuesOf } from './form-values';

const OVERTAKEN =
  'Jemand anderes hat die Buchung inzwischen geändert. Ihre Eingaben sind noch da: Bitte prüfen Sie alles und speichern Sie erneut.';

export function EditBookingDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  // Not the page's booking, which is refreshed: the version must be the one that the host saw.
  const [before, setBefore] = useState(booking);
  const [theirChanges, setTheirChanges] = useState<BookingChange[]>([]);
  const update = useUpdateBooking();
  const form = useZodForm(bookingFormSchema(currentDay()), valuesOf(booking));

  /** Takes on what the other host changed, and lays what was typed here over it. */
  async function catchUp(): Promise<never> {
    const current = await fetchBooking(before.id);
    if (!current) throw new ApiError('NOT_FOUND', 'Buchung nicht gefunden.');
    const typed = changedFields(valuesOf(before), form.getValues());
    form.reset({ ...valuesOf(current), ...typed }, { keepDefaultValues: true });
    setTheirChanges(bookingChanges(before, current));
    setBefore(current);
    throw new ApiError('STALE', OVERTAKEN);
  }

  async function save(values: BookingToSave) {
    const saved = await update
      .mutateAsync({
        ...changedFields(bookingFieldsOf(valuesOf(before)), bookingFieldsOf(values)),
        id: before.id,
        version: before.version,
        price: values.price,
        keepDeadlines: values.keepDeadlines,
      })
      .catch((error: unknown) => {
        if (hasCode(error, 'STALE')) return catchUp();
        throw error;
      });
    announceSaved('Buchung erfolgreich aktualisiert', saved);
  }

  return (
    <BookingFormDialog
      title="Buchung bearbeiten"
      errorPrefix="Fehler beim Speichern der Buchung"
      {...{ form, before, onClose }}
      onSave={save}
    >
      {theirChanges.length > 0 && (
        <Notice tone="warning" title="Inzwischen geändert">
          <ChangeList changes={theirChanges} />
        </Notice>
      )}
    </BookingFormDialog>
  );
}
