import { useEffect, useRef } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { hasCode } from '#api/api-error';
import { useSaveSetting, type VersionedSetting } from '#api/settings/setting';
import { useZodForm } from './use-zod-form';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function changedFields<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(
    ([key, value]) => !same(value, before[key as keyof T]),
  );
  return Object.fromEntries(changed) as Partial<T>;
}

/**
 * A form over one setting. It follows the stored value until something is typed. When another host
 * saved first, the refusal says so; saving again then changes only the fields edited here.
 */
export function useSettingForm<T extends object>(
  setting: SettingDefinition<T>,
  stored: VersionedSetting<T>,
  show: (value: T) => FieldValues = (value) => value,
) {
  const form = useZodForm(setting.schema as z.ZodType<T, FieldValues>, show(stored.value));
  const save = useSaveSetting(setting);
  const basis = useRef<{ value: T; version?: number }>(stored);
  const { isDirty } = form.formState;

  useEffect(() => {
    if (isDirty || stored.version <= (basis.current.version ?? -1)) return;
    basis.current = stored;
    form.reset(show(stored.value));
  });

  async function submit(value: T): Promise<void> {
    const sent = structuredClone(form.getValues());
    const { value: before, version } = basis.current;
    try {
      basis.current = await save.mutateAsync({ value: changedFields(before, value), version });
    } catch (error) {
      if (hasCode(error, 'STALE')) basis.current = { value: before };
      throw error;
    }
    const typedMeanwhile = !same(sent, form.getValues());
    form.reset(show(basis.current.value), { keepValues: typedMeanwhile });
  }

  return { form, submit };
}
