import { useQuery } from '@tanstack/react-query';
import { withStored } from '#domain/settings/public-settings';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { staff } from '../client';
import { useWrite } from '../use-write';

export interface VersionedSetting<T> {
  id: string;
  value: T;
  version: number;
}

function versioned<T extends object>(
  setting: SettingDefinition<T>,
  row: { settingValue: string; version?: number | null } | null,
): VersionedSetting<T> {
  return {
    id: setting.key,
    value: withStored(setting.defaults, row?.settingValue),
    version: row?.version ?? 0,
  };
}

export async function fetchSetting<T extends object>(setting: SettingDefinition<T>) {
  const key = { id: setting.key };
  const row = setting.isPublic
    ? await staff.find((client) => client.models.BookingConfig.get(key))
    : await staff.find((client) => client.models.PrivateSetting.get(key));
  return versioned(setting, row);
}

/** Only an admin can read a private setting: pass `enabled: isAdmin` where editors come too. */
export const useSetting = <T extends object>(
  setting: SettingDefinition<T>,
  { enabled = true } = {},
) =>
  useQuery({ queryKey: ['setting', setting.key], queryFn: () => fetchSetting(setting), enabled });

/** Changes the fields in `value`, at any depth. With a `version`, a setting changed since is refused. */
export function saveSetting(settingKey: string, value: object, version?: number) {
  const input = { settingKey, settingValue: JSON.stringify(value), version };
  return staff.call((client) => client.mutations.saveSetting({ input }));
}

export const useSaveSetting = <T extends object>(setting: SettingDefinition<T>) =>
  useWrite(async ({ value, version }: { value: object; version?: number }) =>
    versioned(setting, await saveSetting(setting.key, value, version)),
  );
