import { z } from 'zod';
import { formatStay } from '#domain/days/format-day';
import * as field from '#domain/input/fields';
import { stayOf } from '#domain/stays/booked-stay';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { currentDay, DayField, FormDialog, useEditForm } from '#kit';
import { announceSaved } from '../announce-saved';
import { NotifyGuestField } from '../notify-guest-field';
import { reviewStepTo } from '../review-step';
import { useGuestEmail } from '../use-guest';
import { StayWarnings, useStayWarnings } from './stay-warnings';
import { useStayReview } from './use-stay-review';

const schema = z.object({ confirmedOn: field.day('Bestätigt am'), notifyGuest: z.boolean() });

export function ConfirmBookingDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}) {
  const { id } = booking;
  const email = useGuestEmail(booking.contactId);
  const update = useUpdateBooking();
  const warnings = useStayWarnings(useStayReview(stayOf(booking), booking), booking.numberOfGuests);
  const { form, save } = useEditForm(schema, {
    record: booking,
    valuesOf: ({ status, confirmedOn }) => ({
      confirmedOn: status === 'CONFIRMED' ? confirmedOn : currentDay(),
      notifyGuest: false,
    }),
    load: fetchBooking,
    review: reviewStepTo('CONFIRMED'),
  });
  return (
    <FormDialog
      title="Buchung jetzt bestätigen?"
      size="small"
      submitLabel="Buchung bestätigen"
      errorPrefix="Fehler beim Speichern der Buchung"
      {...{ form, onClose }}
      onSubmit={async (values) => {
        const saved = await save(values, ({ version }, merged) =>
          update.mutateAsync({ ...merged, id, version, status: 'CONFIRMED' }),
        );
        announceSaved('Buchung erfolgreich aktualisiert', saved);
      }}
    >
      <div>Der Zeitraum {formatStay(stayOf(booking))} ist dann fest belegt.</div>
      <StayWarnings warnings={warnings} />
      <DayField
        name="confirmedOn"
        label="Bestätigt am"
        required
        hint="Danach richten sich die Zahlungsfristen."
      />
      <NotifyGuestField news="CONFIRMATION" {...{ booking, email }} />
    </FormDialog>
  );
}
