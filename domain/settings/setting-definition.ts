import type { z } from 'zod';

/** One stored setting: its key, what may be saved under it, and what holds until then. */
export interface SettingDefinition<T extends object> {
  key: string;
  schema: z.ZodType<T>;
  defaults: T;
}
