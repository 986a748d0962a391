import { useState } from 'react';
import { bookingChanges, type BookingChange } from '#domain/bookings/booking-changes';
import { pickPaths } from '#domain/input/field-paths';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { currentDay, Notice, useEditForm } from '#kit';
import { announceSaved } from '../announce-saved';
import { ChangeList } from '../change-list';
import { bookingFormSchema, type BookingFormValues } from './booking-form';
import { BookingFormDialog, type BookingToSave } from './booking-form-dialog';
import { bookingFieldsOf, valuesOf } from './form-values';
import { bothChangedTerms } from './price-review';

const OVERTAKEN =
  'Die Buchung wurde inzwischen geändert, und das betrifft auch Ihre Änderung. Oben steht jetzt beides: Bitte prüfen Sie den Preis und speichern Sie erneut.';

/** The edited fields, as the API names them. */
function changesOf(edited: object, values: BookingFormValues) {
  const fields = bookingFieldsOf(values);
  const isEdited = (name: string) =>
    name in edited ||
    (name === 'agreedPrice' && 'basePrice' in edited) ||
    (name === 'holdUntil' && 'status' in edited);
  return pickPaths(fields, Object.keys(fields).filter(isEdited));
}

export function EditBookingDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const [theirChanges, setTheirChanges] = useState<BookingChange[]>([]);
  const update = useUpdateBooking();
  const { form, before, save } = useEditForm(bookingFormSchema(currentDay()), {
    record: booking,
    valuesOf,
    load: fetchBooking,
    review(current, attempt, { theirs }) {
      if (!bothChangedTerms(current, attempt, theirs)) return undefined;
      setTheirChanges(bookingChanges(attempt.before, current));
      return OVERTAKEN;
    },
  });

  async function submit(typed: BookingToSave) {
    const saved = await save(typed, ({ version, ...edited }, values) =>
      update.mutateAsync({
        ...changesOf(edited, values),
        id: booking.id,
        version,
        price: values.price,
        keepDeadlines: values.keepDeadlines,
        strandedExtras: values.strandedExtras === 'KEEP' ? null : values.strandedExtras,
        notifyGuest: values.notifyGuest,
      }),
    );
    announceSaved('Buchung erfolgreich aktualisiert', saved);
  }

  return (
    <BookingFormDialog
      title="Buchung bearbeiten"
      errorPrefix="Fehler beim Speichern der Buchung"
      {...{ form, before, onClose }}
      onSave={submit}
    >
      {theirChanges.length > 0 && (
        <Notice tone="warning" title="Inzwischen geändert">
          <ChangeList changes={theirChanges} />
        </Notice>
      )}
    </BookingFormDialog>
  );
}
