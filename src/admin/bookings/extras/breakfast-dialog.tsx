import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { serviceText } from '#domain/bookings/service-input';
import * as field from '#domain/input/fields';
import { morningsOf, openMornings } from '#domain/kitchen/open-mornings';
import { formatCents, toCents } from '#domain/money/cents';
import { timedStayOf } from '#domain/offers/ordering-rule';
import { DIET_LABEL, lastDietNote, orderDaysSchema, servingSchema } from '#domain/services/serving';
import { countText } from '#domain/texts/wording';
import { useCreateBookingService, type BookingService } from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import type { ServiceItem } from '#api/services/services';
import { alerts } from '#ui/alerts';
import {
  Columns,
  currentDay,
  Fact,
  Facts,
  FormDialog,
  Notice,
  NumberField,
  RadioField,
  TextField,
  TimeField,
  useRequestId,
  useZodForm,
} from '#kit';
import { DaysField } from './days-field';
import { serviceOption } from './service-options';

const schema = servingSchema.extend({
  serviceItemId: z.string(),
  serviceDates: orderDaysSchema,
  quantity: field.wholeNumber('Menge pro Tag', 1, 99),
});

const SAVED_BEFORE =
  'Das Frühstück war schon mit Ihren ersten Angaben gespeichert. Bitte prüfen Sie es unter „Extras“.';

interface BreakfastDialogProps {
  booking: Booking;
  breakfasts: readonly [ServiceItem, ...ServiceItem[]];
  services: readonly BookingService[];
  onClose: () => void;
}

/** Opens ready to save: the first breakfast, for the whole party, on every morning that has none. */
export function BreakfastDialog({ booking, breakfasts, services, onClose }: BreakfastDialogProps) {
  const create = useCreateBookingService();
  const requestId = useRequestId();
  const stay = timedStayOf(booking);
  const earlier = services.filter(({ taxClass }) => taxClass === 'BREAKFAST');
  const ordered = earlier.flatMap(({ serviceDate }) => serviceDate ?? []);
  const undated = earlier.filter(({ serviceDate }) => !serviceDate);
  const everyDayOf = (item: ServiceItem) => openMornings(item, stay, ordered, currentDay());

  const [first] = breakfasts;
  const form = useZodForm(schema, {
    serviceItemId: first.id,
    serviceDates: everyDayOf(first),
    quantity: first.unit.includes('Person') ? booking.numberOfGuests : 1,
    serviceTime: earlier.at(-1)?.serviceTime ?? '',
    dietNote: lastDietNote(services),
  });
  const [itemId, ticked, quantity] = useWatch({
    control: form.control,
    name: ['serviceItemId', 'serviceDates', 'quantity'],
  });
  const item = breakfasts.find(({ id }) => id === itemId) ?? first;

  function followItem() {
    const chosen = breakfasts.find(({ id }) => id === form.getValues('serviceItemId')) ?? first;
    const mornings = morningsOf(chosen, stay);
    form.setValue(
      'serviceDates',
      ticked.filter((day) => mornings.includes(day)),
    );
  }

  async function submit(order: z.output<typeof schema>) {
    const saved = await create.mutateAsync({ ...order, bookingId: booking.id, requestId });
    // A retry after a lost answer gets the order as it was first sent.
    const isAsTyped = (['serviceItemId', 'quantity', 'serviceTime', 'dietNote'] as const).every(
      (name) => (saved[name] ?? null) === (order[name] ?? null),
    );
    const mornings = countText(order.serviceDates.length, 'Morgen', 'Morgen');
    if (isAsTyped) alerts.success(`${item.name} für ${mornings} eingetragen`);
    else alerts.warning(SAVED_BEFORE, { duration: 0 });
  }

  return (
    <FormDialog
      title="Frühstück eintragen"
      submitLabel="Eintragen"
      errorPrefix="Fehler beim Hinzufügen des Services"
      {...{ form, onClose }}
      onSubmit={submit}
    >
      <div onChange={followItem}>
        <RadioField
          name="serviceItemId"
          label="Frühstück"
          options={breakfasts.map(serviceOption)}
        />
      </div>
      {undated.length > 0 && (
        <Notice tone="warning" title="Das ist schon ohne Tag bestellt">
          {undated.map(serviceText).join(', ')}. Was Sie hier eintragen, wird zusätzlich berechnet.
        </Notice>
      )}
      <DaysField days={morningsOf(item, stay)} everyDay={everyDayOf(item)} ordered={ordered} />
      <Columns>
        <NumberField name="quantity" label="Menge pro Tag" required />
        <TimeField name="serviceTime" label="Uhrzeit" />
      </Columns>
      <TextField name="dietNote" label={DIET_LABEL} hint="Sieht auch der Gast auf seiner Seite." />
      {quantity > 0 && (
        <Facts lines>
          <Fact label={`${ticked.length * quantity} × ${item.name}`} strong>
            {formatCents(toCents(item.basePrice) * quantity * ticked.length)}
          </Fact>
        </Facts>
      )}
    </FormDialog>
  );
}
