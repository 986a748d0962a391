import { useWatch } from 'react-hook-form';
import { BOOKING_SOURCE_LABELS, BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { cancellationQuote } from '#domain/bookings/cancellation-quote';
import { formatCents } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import { CheckboxField, Columns, currentDay, DayField, Notice, optionsOf, SelectField } from '#kit';
import type { BookingDraft } from './booking-form';
import { FormSection } from './form-section';

function CancellingNotice({ before }: { before: Booking }) {
  const { feeCents } = cancellationQuote(before, currentDay());
  if (feeCents === 0) return null;
  return (
    <Notice tone="warning">
      Damit werden {formatCents(feeCents)} Stornogebühr fällig. Über „Stornieren“ auf der Seite der
      Buchung können Sie die Gebühr senken.
    </Notice>
  );
}

export function StatusFields({ before }: { before?: Booking }) {
  const [status, checkOut] = useWatch<BookingDraft, ['status', 'checkOutDate']>({
    name: ['status', 'checkOutDate'],
  });
  const endsEarly =
    (status === 'COMPLETED' || status === 'NO_SHOW') && (checkOut ?? '') > currentDay();
  const statuses = optionsOf(BOOKING_STATUS_LABELS).filter(
    ({ value }) => before || value !== 'NO_SHOW',
  );
  return (
    <FormSection title="Stand der Buchung">
      <Columns>
        <SelectField name="status" label="Status" options={statuses} />
        {status === 'PENDING' ? (
          <DayField
            key="hold"
            name="holdUntil"
            label="Reservieren bis"
            hint="Ohne Datum bleiben die Nächte frei."
          />
        ) : (
          <DayField
            key="confirmed"
            name="confirmedOn"
            label="Bestätigt am"
            hint="Leer heißt heute. Danach richten sich die Zahlungsfristen."
          />
        )}
        <SelectField name="source" label="Quelle" options={optionsOf(BOOKING_SOURCE_LABELS)} />
      </Columns>
      {before && status === 'CANCELLED' && before.status !== 'CANCELLED' && (
        <CancellingNotice before={before} />
      )}
      {endsEarly && (
        <Notice tone="warning">
          Mit diesem Status zeigt der Kalender die kommenden Nächte als frei.
        </Notice>
      )}
      <CheckboxField name="mailsMuted" label="Keine automatischen E-Mails an diesen Gast" />
    </FormSection>
  );
}
