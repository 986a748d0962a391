import { useEffect } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import { changedPaths } from '#domain/input/field-paths';
import { useEditForm, type EditOptions, type Versioned, type Write } from './use-edit-form';

/** An edit that stays open after saving. It follows the stored record until something is typed. */
export function usePageForm<
  Stored extends Versioned,
  Input extends FieldValues,
  Output extends object,
>(
  schema: z.ZodType<Output, Input>,
  options: EditOptions<Stored, Input, Output> & { record: Stored },
) {
  const { record } = options;
  const { form, before = record, save, rebase } = useEditForm(schema, options);
  const { isDirty, isSubmitting } = form.formState;

  useEffect(() => {
    const isNewer = (record.version ?? 0) > (before.version ?? 0);
    if (isNewer && !isDirty && !isSubmitting) rebase(record);
  });

  async function saveAndStay(values: Output, write: Write<Output, Stored>): Promise<void> {
    const sent = structuredClone(form.getValues());
    const saved = await save(values, write);
    rebase(saved, changedPaths(sent, form.getValues()));
  }

  return { form, before, save: saveAndStay, rebase };
}
