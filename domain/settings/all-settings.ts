import { BANK_ACCOUNT } from './bank-account';
import { PUBLIC_SETTINGS } from './public-definitions';
import type { SettingDefinition } from './setting-definition';
import { SETUP_PROGRESS } from './setup-progress';

/** Every key that `saveSetting` accepts. */
export const ALL_SETTINGS: readonly SettingDefinition<object>[] = [
  ...PUBLIC_SETTINGS,
  BANK_ACCOUNT,
  SETUP_PROGRESS,
];
