import { useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { serviceChangesSchema } from '#domain/bookings/service-input';
import { isFood } from '#domain/services/service-values';
import {
  fetchBookingService,
  useCreateBookingService,
  useUpdateBookingService,
  type BookingService,
} from '#api/bookings/booking-services';
import type { Booking } from '#api/bookings/bookings';
import { useServices } from '#api/services/services';
import { alerts } from '#ui/alerts';
import { FormDialog, QueryFrame, SelectField, useEditForm, useRequestId, useZodForm } from '#kit';
import { OrderFields } from './order-fields';
import { offeredServices, serviceOption } from './service-options';

const orderSchema = serviceChangesSchema.extend({
  quantity: serviceChangesSchema.shape.quantity.unwrap().unwrap(),
});

const additionSchema = orderSchema.extend({
  categoryId: z.string('Bitte wählen Sie eine Kategorie.'),
  serviceItemId: z.string().nullable().pipe(z.string('Bitte wählen Sie einen Service.')),
});

interface DialogProps {
  booking: Booking;
  onClose: () => void;
}

export function AddServiceDialog({ booking, onClose }: DialogProps) {
  const catalogue = useServices();
  const create = useCreateBookingService();
  const requestId = useRequestId();
  const form = useZodForm(additionSchema, {
    categoryId: null,
    serviceItemId: null,
    quantity: 1,
    serviceDate: null,
    serviceTime: '',
    dietNote: '',
    notes: '',
  });
  const [categoryId, itemId] = useWatch({
    control: form.control,
    name: ['categoryId', 'serviceItemId'],
  });
  useEffect(() => {
    form.setValue('serviceItemId', null);
  }, [form, categoryId]);

  const offered = catalogue.data && offeredServices(catalogue.data);
  const chosen = offered?.items.find(({ id }) => id === itemId);
  return (
    <FormDialog
      title="Service hinzufügen"
      submitLabel="Hinzufügen"
      errorPrefix="Fehler beim Hinzufügen des Services"
      {...{ form, onClose }}
      onSubmit={async ({ categoryId, ...order }) => {
        await create.mutateAsync({ ...order, bookingId: booking.id, requestId });
        alerts.success('Service hinzugefügt');
      }}
    >
      <QueryFrame
        query={{ ...catalogue, data: offered }}
        loading="Lade Services..."
        errorPrefix="Fehler beim Laden der Services"
      >
        {({ categories, items }) => (
          <>
            <SelectField
              name="categoryId"
              label="Kategorie"
              required
              emptyLabel="Bitte wählen"
              options={categories.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <SelectField
              name="serviceItemId"
              label="Service"
              required
              disabled={!categoryId}
              emptyLabel={categoryId ? 'Bitte wählen' : 'Zuerst eine Kategorie wählen'}
              options={items.filter((item) => item.categoryId === categoryId).map(serviceOption)}
            />
          </>
        )}
      </QueryFrame>
      <OrderFields
        booking={booking}
        serviceItemId={itemId}
        unitPrice={chosen?.basePrice}
        isFood={chosen && isFood(chosen)}
      />
    </FormDialog>
  );
}

export function EditServiceDialog({
  booking,
  service,
  onClose,
}: DialogProps & { service: BookingService }) {
  const { id, name, serviceItemId, unitPrice } = service;
  const update = useUpdateBookingService();
  const { form, save } = useEditForm(orderSchema, {
    record: service,
    valuesOf: ({ quantity, serviceDate = null, serviceTime, dietNote, notes }) => ({
      quantity,
      serviceDate,
      serviceTime,
      dietNote,
      notes,
    }),
    load: fetchBookingService,
  });
  return (
    <FormDialog
      title={`${name} bearbeiten`}
      errorPrefix="Fehler beim Speichern des Services"
      {...{ form, onClose }}
      onSubmit={async (order) => {
        await save(order, (changes) => update.mutateAsync({ ...changes, id }));
        alerts.success('Service gespeichert');
      }}
    >
      <OrderFields {...{ booking, serviceItemId, id, unitPrice }} isFood={isFood(service)} />
    </FormDialog>
  );
}
