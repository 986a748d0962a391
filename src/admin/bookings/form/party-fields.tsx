import { Baby, X } from 'lucide-react';
import { useFormContext, useWatch } from 'react-hook-form';
import { LIMITS } from '#domain/limits';
import { countText } from '#domain/texts/wording';
import { Button, Columns, Row, SelectField, type Option } from '#kit';
import type { BookingDraft } from './booking-form';

function numbers(from: number, to: number, label: (value: number) => string): Option<number>[] {
  return Array.from({ length: to - from + 1 }, (_, n) => ({
    value: from + n,
    label: label(from + n),
  }));
}

const persons = (count: number) => countText(count, 'Person', 'Personen');
const AGES = numbers(0, LIMITS.childAge, (age) =>
  age === 0 ? 'unter 1 Jahr' : countText(age, 'Jahr', 'Jahre'),
);
const EXEMPT = numbers(0, LIMITS.bookingGuests, (count) => (count ? persons(count) : 'Niemand'));

export function PartyFields() {
  const { control, setValue, formState } = useFormContext<BookingDraft>();
  const [guests, ages] = useWatch({ control, name: ['numberOfGuests', 'childAges'] });
  const setAges = (next: (number | null)[]) =>
    setValue('childAges', next, { shouldDirty: true, shouldValidate: formState.isSubmitted });
  // An enquiry may name more guests than a booking takes. The number is shown, and refused on saving.
  const mostGuests = Math.max(LIMITS.bookingGuests, guests);
  return (
    <>
      <Columns>
        <SelectField
          name="numberOfGuests"
          label="Gäste"
          hint="Kinder mitgezählt"
          required
          options={numbers(1, mostGuests, persons)}
        />
        <SelectField
          name="resortTaxExemptGuests"
          label="Ohne Gästebeitrag"
          hint="Befreite, Kinder nicht mitgezählt"
          options={EXEMPT}
        />
      </Columns>
      {ages.length > 0 && (
        <Columns>
          {ages.map((_, index) => (
            <SelectField
              key={index}
              name={`childAges.${index}`}
              label={`Alter von Kind ${index + 1}`}
              hint="bei Anreise"
              required
              emptyLabel="Bitte wählen"
              options={AGES}
            />
          ))}
        </Columns>
      )}
      <Row>
        <Button
          small
          icon={Baby}
          disabled={ages.length >= guests}
          onClick={() => setAges([...ages, null])}
        >
          Kind angeben
        </Button>
        {ages.length > 0 && (
          <Button small variant="quiet" icon={X} onClick={() => setAges(ages.slice(0, -1))}>
            Kind {ages.length} entfernen
          </Button>
        )}
      </Row>
    </>
  );
}
