import { useWatch } from 'react-hook-form';
import { isOutsideStay } from '#domain/bookings/service-input';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { formatCents, toCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import type { Booking } from '#api/bookings/bookings';
import { Columns, DayField, Fact, Facts, Notice, NumberField, TextField } from '#kit';

type Order = { quantity: number | null; serviceDate: Day | null };

/** How much of a service is wanted and when, with what that comes to. */
export function OrderFields({ booking, unitPrice }: { booking: Booking; unitPrice?: number }) {
  const [quantity, serviceDate] = useWatch<Order, ['quantity', 'serviceDate']>({
    name: ['quantity', 'serviceDate'],
  });
  return (
    <>
      <Columns>
        <NumberField name="quantity" label="Menge" required />
        <DayField
          name="serviceDate"
          label="Gewünscht am"
          hint={`Aufenthalt: ${formatStay(stayOf(booking))}`}
        />
      </Columns>
      {isOutsideStay(serviceDate, booking) && (
        <Notice tone="warning">Bitte wählen Sie einen Tag während des Aufenthalts.</Notice>
      )}
      <TextField name="notes" label="Notiz" />
      {unitPrice !== undefined && quantity !== null && quantity > 0 && (
        <Facts lines>
          <Fact label="Betrag" strong>
            {formatCents(toCents(unitPrice) * quantity)}
          </Fact>
        </Facts>
      )}
    </>
  );
}
