import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useFieldWording } from './field-wording';

export interface FieldProps {
  /** The value's path in the form, and the control's `name`. */
  name: string;
  label: string;
  hint?: ReactNode;
  /** Marks the label with a star. The schema does the checking. */
  required?: boolean;
  disabled?: boolean;
  labelHidden?: boolean;
}

/** Joins a control of the component kit to the surrounding form. `show` puts a value into words. */
export function useField<Value>(
  { name, label, hint, required, ...rest }: FieldProps,
  show?: (value: Value) => string | undefined,
) {
  useFieldWording(name, label, show);
  const { field, fieldState } = useController<Record<string, unknown>>({ name });
  return {
    value: field.value as Value | null | undefined,
    setValue: (value: Value | null) => field.onChange(value),
    control: {
      name,
      ref: field.ref,
      onBlur: field.onBlur,
      label: required ? `${label} *` : label,
      labelHidden: rest.labelHidden,
      descriptiveText: hint,
      isRequired: required,
      isDisabled: rest.disabled,
      hasError: fieldState.invalid,
      errorMessage: fieldState.error?.message,
    },
  };
}
