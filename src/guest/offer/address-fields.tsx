import type { UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import type { guestAddressSchema } from '#domain/offers/offer-input';
import { FieldRow, TextField } from '#ui/fields';
import { useUnsavedInput } from '#ui/unsaved-input';

type Schema = typeof guestAddressSchema;

interface AddressFieldsProps {
  form: UseFormReturn<z.input<Schema>, unknown, z.output<Schema>>;
  emailIsKnown: boolean;
}

export function AddressFields({ form: { register, formState }, emailIsKnown }: AddressFieldsProps) {
  useUnsavedInput(Object.keys(formState.dirtyFields).length > 0);
  const field = (name: keyof z.input<Schema>) => ({
    ...register(name),
    error: formState.errors[name]?.message,
    'aria-required': name !== 'country',
  });
  return (
    <>
      <FieldRow tight>
        <TextField label="Vorname" autoComplete="given-name" {...field('firstName')} />
        <TextField label="Nachname" autoComplete="family-name" {...field('lastName')} />
      </FieldRow>
      <TextField label="Straße und Hausnummer" autoComplete="address-line1" {...field('street')} />
      <FieldRow tight>
        <TextField label="PLZ" autoComplete="postal-code" {...field('postalCode')} />
        <TextField label="Ort" autoComplete="address-level2" {...field('city')} />
      </FieldRow>
      <TextField
        label="Land, falls nicht Deutschland"
        autoComplete="country-name"
        {...field('country')}
      />
      <TextField
        label="E-Mail für die Bestätigung"
        type="email"
        autoComplete="email"
        readOnly={emailIsKnown}
        {...field('email')}
      />
    </>
  );
}
