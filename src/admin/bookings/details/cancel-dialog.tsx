import { useEffect, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { accountOf } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { cancellationQuote } from '#domain/bookings/cancellation-quote';
import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import * as field from '#domain/input/fields';
import { formatCents, toCents, toEuros } from '#domain/money/cents';
import { guestNews } from '#domain/offers/guest-news';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useCancelBooking } from '#api/bookings/write-booking';
import {
  AmountField,
  Columns,
  currentDay,
  DayField,
  Fact,
  Facts,
  FormDialog,
  Muted,
  useEditForm,
} from '#kit';
import { announceSaved } from '../announce-saved';
import { NotifyGuestField } from '../notify-guest-field';
import { OpenAmount } from '../payments/open-amount';
import { reviewStepTo } from '../review-step';
import { useGuestEmail } from '../use-guest';

function schemaFor(booking: Booking, today: Day) {
  return z
    .object({
      cancelledOn: field
        .day('Storniert am')
        .refine((day) => day <= today, 'Die Stornierung darf nicht in der Zukunft liegen.'),
      fee: field.euros('Stornogebühr'),
      notifyGuest: z.boolean(),
    })
    .superRefine(({ cancelledOn, fee }, context) => {
      const { mostCents } = cancellationQuote(booking, cancelledOn);
      if (toCents(fee) <= mostCents) return;
      const message = `Die Stornogebühr darf höchstens ${formatCents(mostCents)} betragen.`;
      context.addIssue({ code: 'custom', path: ['fee'], message });
    });
}

/** Cancels, or corrects the day and the fee of a cancellation. */
export function CancelDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const [isCorrection] = useState(booking.status === 'CANCELLED');
  const today = currentDay();
  const cancel = useCancelBooking();
  const { form, save } = useEditForm(schemaFor(booking, today), {
    record: booking,
    valuesOf: (stored) => ({
      cancelledOn: stored.cancelledAt ? berlinDay(stored.cancelledAt) : today,
      fee: stored.cancellationFee ?? toEuros(cancellationQuote(stored, today).feeCents),
      notifyGuest: false,
    }),
    load: fetchBooking,
    review: reviewStepTo('CANCELLED'),
  });
  const [cancelledOn, fee] = useWatch({ control: form.control, name: ['cancelledOn', 'fee'] });
  const quote = cancellationQuote(booking, cancelledOn || today);
  const cancelled = accountOf({ ...booking, status: 'CANCELLED', cancellationFee: fee }, today);
  const isOurs = !isFromPortal(booking);

  const email = useGuestEmail(booking.contactId);
  const news = guestNews(booking, {
    ...booking,
    status: 'CANCELLED',
    cancelledAt: berlinInstant(cancelledOn || today, '00:00').toISOString(),
    cancellationFee: fee,
  });

  // The fee follows the day, unless the host has set a fee of their own.
  const suggested = useRef(quote.feeCents);
  useEffect(() => {
    if (toCents(form.getValues('fee')) === suggested.current)
      form.setValue('fee', toEuros(quote.feeCents));
    suggested.current = quote.feeCents;
  }, [form, quote.feeCents]);

  return (
    <FormDialog
      title={isCorrection ? 'Stornierung ändern' : 'Buchung stornieren'}
      submitLabel={isCorrection ? 'Speichern' : 'Buchung stornieren'}
      danger={!isCorrection}
      errorPrefix="Fehler beim Stornieren der Buchung"
      {...{ form, onClose }}
      onSubmit={async (values) => {
        const saved = await save(values, ({ version }, merged) =>
          cancel.mutateAsync({ ...merged, id: booking.id, version }),
        );
        announceSaved(isCorrection ? 'Stornierung geändert' : 'Buchung storniert', saved);
      }}
    >
      <Columns>
        <DayField
          name="cancelledOn"
          label="Storniert am"
          required
          hint="Der Tag, an dem die Absage kam."
        />
        <AmountField
          name="fee"
          label="Stornogebühr"
          required
          hint={
            isOurs
              ? 'Sie können weniger verlangen, etwa bei Weitervermietung.'
              : 'Es gelten die Bedingungen des Portals. Tragen Sie ein, was es dem Gast berechnet.'
          }
        />
      </Columns>
      <Facts lines>
        {isOurs && (
          <Fact
            label={`Nach den Bedingungen dieser Buchung: ${quote.percent.toLocaleString('de-DE')} % der Unterkunft`}
          >
            {formatCents(quote.feeCents)}
          </Fact>
        )}
        <Fact label="Ihre Stornogebühr">{formatCents(toCents(fee))}</Fact>
        <OpenAmount {...cancelled} />
      </Facts>
      {!isCorrection && (
        <Muted>Die Nächte werden sofort frei. Extras und Gästebeitrag entfallen.</Muted>
      )}
      <NotifyGuestField {...{ news, booking, email }} />
    </FormDialog>
  );
}
