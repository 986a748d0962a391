import type { FieldValues } from 'react-hook-form';
import type { z } from 'zod';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { fetchSetting, useSaveSetting, type VersionedSetting } from '#api/settings/setting';
import { usePageForm } from './use-page-form';

/** A form over one setting. `show` gives the stored value as the fields show it. */
export function useSettingForm<T extends object>(
  setting: SettingDefinition<T>,
  stored: VersionedSetting<T>,
  show: (value: T) => FieldValues = (value) => value,
) {
  const write = useSaveSetting(setting);
  const { form, save } = usePageForm(setting.schema as z.ZodType<T, FieldValues>, {
    record: stored,
    valuesOf: ({ value }) => show(value),
    load: () => fetchSetting(setting),
  });
  const submit = (values: T) =>
    save(values, ({ id, version, ...value }) => write.mutateAsync({ value, version }));
  return { form, submit };
}
