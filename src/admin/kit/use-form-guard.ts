import { useEffect, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import { changedPaths } from '#domain/input/field-paths';
import { guardInput, type GuardedInput } from '#ui/unsaved-input';
import { unreadableFields, type ZodForm } from './use-zod-form';

export interface GuardProps {
  /** The input may be left without a question: a filter, a password, a draft that is kept. */
  unguarded?: boolean;
  /** There is unsaved input beside the fields. */
  unsaved?: boolean;
}

/** Puts a form under the guard. Call what it returns on sending, and the result of that on success. */
export function useFormGuard<Input extends FieldValues, Output>(
  { form, unguarded, unsaved }: GuardProps & { form: ZodForm<Input, Output> },
  place: Pick<GuardedInput, 'element' | 'settle'>,
) {
  const saved = useRef('');
  // Values that the form fills in by itself differ from the first ones too, but make it not dirty.
  const { isDirty, defaultValues = {} } = form.formState;

  useEffect(() => {
    if (!isDirty) saved.current = '';
    if (unguarded) return;
    function isUnsaved() {
      if (unsaved || unreadableFields(form.control)?.size) return true;
      const values = form.getValues();
      const isTyped = isDirty && changedPaths(defaultValues, values).length > 0;
      return isTyped && JSON.stringify(values) !== saved.current;
    }
    return guardInput({ ...place, isUnsaved, discard: () => form.reset() });
  });

  return () => {
    const sent = JSON.stringify(form.getValues());
    return () => {
      saved.current = sent;
    };
  };
}
