import type { UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import type { guestAddressSchema } from '../../../domain/offers/offer-input';
import { Field, Fields } from '../parts/field';

type Schema = typeof guestAddressSchema;

const FIELDS = [
  { name: 'firstName', label: 'Vorname', autoComplete: 'given-name', span: 3 },
  { name: 'lastName', label: 'Nachname', autoComplete: 'family-name', span: 3 },
  { name: 'street', label: 'Straße und Hausnummer', autoComplete: 'address-line1', span: 6 },
  { name: 'postalCode', label: 'PLZ', autoComplete: 'postal-code', span: 2 },
  { name: 'city', label: 'Ort', autoComplete: 'address-level2', span: 4 },
  {
    name: 'country',
    label: 'Land, falls nicht Deutschland',
    autoComplete: 'country-name',
    span: 6,
  },
  { name: 'email', label: 'E-Mail für die Bestätigung', autoComplete: 'email', span: 6 },
] as const;

interface AddressFieldsProps {
  form: UseFormReturn<z.input<Schema>, unknown, z.output<Schema>>;
  emailIsKnown: boolean;
}

export function AddressFields({ form: { register, formState }, emailIsKnown }: AddressFieldsProps) {
  return (
    <Fields>
      {FIELDS.map(({ name, label, autoComplete, span }) => (
        <Field key={name} label={label} span={span} error={formState.errors[name]?.message}>
          {(control) => (
            <input
              {...control}
              {...register(name)}
              type={name === 'email' ? 'email' : 'text'}
              autoComplete={autoComplete}
              required={name !== 'country'}
              readOnly={name === 'email' && emailIsKnown}
            />
          )}
        </Field>
      ))}
    </Fields>
  );
}
