import { Plus, X } from 'lucide-react';
import { useFieldArray } from 'react-hook-form';
import { useServices } from '#api/services/services';
import { Button, Columns, NumberField, Row, SelectField } from '#kit';
import { offeredServices, serviceOption } from '../extras/service-options';
import type { BookingDraft } from './booking-form';

/** Extras ordered together with a new booking. Later ones go on its Extras tab. */
export function ServiceFields() {
  const { fields, append, remove } = useFieldArray<BookingDraft, 'services'>({ name: 'services' });
  const { data } = useServices();
  const options = data ? offeredServices(data).items.map(serviceOption) : [];
  if (options.length === 0) return null;
  return (
    <>
      {fields.map(({ id }, index) => (
        <Columns key={id}>
          <SelectField
            name={`services.${index}.serviceItemId`}
            label={`Service ${index + 1}`}
            required
            emptyLabel="Bitte wählen"
            options={options}
          />
          <NumberField name={`services.${index}.quantity`} label="Menge" required />
        </Columns>
      ))}
      <Row>
        <Button small icon={Plus} onClick={() => append({ serviceItemId: null, quantity: 1 })}>
          Service hinzufügen
        </Button>
        {fields.length > 0 && (
          <Button small variant="quiet" icon={X} onClick={() => remove(fields.length - 1)}>
            Service {fields.length} entfernen
          </Button>
        )}
      </Row>
    </>
  );
}
