import {
  readPublicSettings,
  withStored,
  type PublicSettings,
} from '#domain/settings/public-settings';
import type { SettingDefinition } from '#domain/settings/setting-definition';
import { allRows, getRow } from './tables';

/** Needs to read `BookingConfig`. */
export async function loadPublicSettings(): Promise<PublicSettings> {
  return readPublicSettings(await allRows('BookingConfig'));
}

/** Needs to read `PrivateSetting`. */
export async function loadPrivateSetting<T extends object>(
  setting: SettingDefinition<T>,
): Promise<T> {
  return withStored(setting.defaults, (await getRow('PrivateSetting', setting.key))?.settingValue);
}
