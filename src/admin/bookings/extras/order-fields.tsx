import { useWatch } from 'react-hook-form';
import { isOutsideStay, serviceText } from '#domain/bookings/service-input';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { formatCents, toCents } from '#domain/money/cents';
import { DIET_LABEL } from '#domain/services/serving';
import { stayOf } from '#domain/stays/booked-stay';
import { useBookingServices } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { Columns, DayField, Fact, Facts, Notice, NumberField, TextField, TimeField } from '#kit';

type Order = { quantity: number | null; serviceDate: Day | null };

interface OrderFieldsProps {
  booking: Booking;
  serviceItemId: string | null;
  /** The extra that is being edited. */
  id?: string;
  unitPrice?: number;
  isFood?: boolean;
}

/** How much of a service is wanted and when, with what that comes to. */
export function OrderFields({ booking, serviceItemId, id, unitPrice, isFood }: OrderFieldsProps) {
  const [quantity, serviceDate] = useWatch<Order, ['quantity', 'serviceDate']>({
    name: ['quantity', 'serviceDate'],
  });
  const { data: services = [] } = useBookingServices(booking);
  // One without a day may stand for any day.
  const alike = services.filter(
    (other) =>
      other.id !== id &&
      other.serviceItemId === serviceItemId &&
      (!serviceDate || !other.serviceDate || other.serviceDate === serviceDate),
  );
  return (
    <>
      <Columns>
        <NumberField name="quantity" label="Menge" required />
        <DayField
          name="serviceDate"
          label="Gewünscht am"
          hint={`Aufenthalt: ${formatStay(stayOf(booking))}`}
        />
        <TimeField name="serviceTime" label="Uhrzeit" />
      </Columns>
      {isOutsideStay(serviceDate, booking) && (
        <Notice tone="warning">Bitte wählen Sie einen Tag während des Aufenthalts.</Notice>
      )}
      {alike.length > 0 && (
        <Notice tone="warning" title="Das ist schon bestellt">
          {alike.map(serviceText).join(', ')}. Was Sie hier eintragen, wird zusätzlich berechnet.
        </Notice>
      )}
      {isFood && (
        <TextField
          name="dietNote"
          label={DIET_LABEL}
          hint="Sieht auch der Gast auf seiner Seite."
        />
      )}
      <TextField name="notes" label="Notiz" hint="Sehen nur Sie." />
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
