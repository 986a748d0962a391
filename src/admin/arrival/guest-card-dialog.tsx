import { z } from 'zod';
import { guestCardNumber } from '#domain/bookings/booking-input';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { FormDialog, TextField, useEditForm } from '#kit';

const schema = z.object({ guestCardNumber });

export function GuestCardDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const update = useUpdateBooking();
  const { form, save } = useEditForm(schema, {
    record: booking,
    valuesOf: (stored) => ({ guestCardNumber: stored.guestCardNumber }),
    load: fetchBooking,
  });
  return (
    <FormDialog
      title="Gästekarte"
      size="small"
      form={form}
      errorPrefix="Fehler beim Speichern der Gästekarte"
      onClose={onClose}
      onSubmit={(values) =>
        save(values, (changes) => update.mutateAsync({ ...changes, id: booking.id }))
      }
    >
      <TextField
        name="guestCardNumber"
        label="Nummer der Gästekarte"
        hint="Mehrere trennen Sie mit Komma. Sie stehen in der Liste für die Stadt."
      />
    </FormDialog>
  );
}
