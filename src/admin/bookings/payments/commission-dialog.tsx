import { z } from 'zod';
import { priceOrFee } from '#domain/bookings/accountable';
import * as field from '#domain/input/fields';
import { formatCents } from '#domain/money/cents';
import { fetchBooking, type Booking } from '#api/bookings/bookings';
import { useUpdateBooking } from '#api/bookings/write-booking';
import { alerts } from '#ui/alerts';
import { AmountField, FormDialog, useEditForm } from '#kit';

const schema = z.object({ commission: field.euros('Provision').nullable() });

export function CommissionDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const update = useUpdateBooking();
  const { form, save } = useEditForm(schema, {
    record: booking,
    valuesOf: ({ commission }) => ({ commission: commission ?? null }),
    load: fetchBooking,
  });
  return (
    <FormDialog
      title="Provision ändern"
      size="small"
      errorPrefix="Fehler beim Speichern der Provision"
      {...{ form, onClose }}
      onSubmit={async (values) => {
        await save(values, ({ version }, { commission }) =>
          update.mutateAsync({ id: booking.id, version, commission }),
        );
        alerts.success('Provision gespeichert');
      }}
    >
      <AmountField
        name="commission"
        label="Provision"
        hint={`Was das Portal von ${formatCents(priceOrFee(booking))} einbehält. Leer heißt: der übliche Satz dieses Portals.`}
      />
    </FormDialog>
  );
}
