import { z } from 'zod';
import { stayOf } from '../../../../domain/bookings/booking-facts';
import { formatStay } from '../../../../domain/days/format-day';
import * as field from '../../../../domain/input/fields';
import type { Booking } from '../../../api/bookings/bookings';
import { useUpdateBooking } from '../../../api/bookings/write-booking';
import { DayField, FormDialog, useZodForm } from '../../kit';
import { announceSaved } from '../announce-saved';
import { currentDay } from '../current-day';
import { StayWarnings, useStayWarnings } from '../stay/stay-warnings';
import { useStayReview } from '../stay/use-stay-review';

const schema = z.object({ confirmedOn: field.day('Bestätigt am') });

export function ConfirmBookingDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}) {
  const { id, version } = booking;
  const update = useUpdateBooking();
  const warnings = useStayWarnings(useStayReview(stayOf(booking), booking), booking.numberOfGuests);
  const form = useZodForm(schema, { confirmedOn: currentDay() });
  return (
    <FormDialog
      title="Buchung jetzt bestätigen?"
      size="small"
      submitLabel="Buchung bestätigen"
      errorPrefix="Fehler beim Speichern der Buchung"
      {...{ form, onClose }}
      onSubmit={async (values) => {
        const saved = await update.mutateAsync({ ...values, id, version, status: 'CONFIRMED' });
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
    </FormDialog>
  );
}
