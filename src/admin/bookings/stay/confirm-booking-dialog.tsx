import { z } from 'zod';
import { formatStay } from '#domain/days/format-day';
import * as field from '#domain/input/fields';
import { stayOf } from '#domain/stays/booked-stay';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { useGuestRecords } from '#api/offers/offers';
import { currentDay, DayField, FormDialog, Notice, useEditForm, useSession } from '#kit';
import { announceSaved } from '../announce-saved';
import { reviewStepTo } from '../review-step';
import { StayWarnings, useStayWarnings } from './stay-warnings';
import { useStayReview } from './use-stay-review';

const schema = z.object({ confirmedOn: field.day('Bestätigt am') });

function OpenOfferNotice({ bookingId }: { bookingId: string }) {
  const offer = useGuestRecords(bookingId).data?.offer;
  if (!offer || offer.outcome) return null;
  return (
    <Notice tone="warning">
      Der Gast hat ein Angebot. Wählen Sie besser „Zusage eintragen“ unter „Angebot und Gästeseite“:
      Dann bekommt er die Bestätigung mit Ihren Bedingungen.
    </Notice>
  );
}

export function ConfirmBookingDialog({
  booking,
  onClose,
}: {
  booking: Booking;
  onClose: () => void;
}) {
  const { id } = booking;
  const { isAdmin } = useSession();
  const update = useUpdateBooking();
  const warnings = useStayWarnings(useStayReview(stayOf(booking), booking), booking.numberOfGuests);
  const { form, save } = useEditForm(schema, {
    record: booking,
    valuesOf: ({ status, confirmedOn }) => ({
      confirmedOn: status === 'CONFIRMED' ? confirmedOn : currentDay(),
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
      <div>
        Der Zeitraum {formatStay(stayOf(booking))} ist dann fest belegt. Eine Bestätigung per E-Mail
        wird dabei nicht verschickt.
      </div>
      {isAdmin && <OpenOfferNotice bookingId={id} />}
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
