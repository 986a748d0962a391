import type { z } from 'zod';
import type { PublicSettings } from './public-settings';

/** One stored setting: its key, what may be saved under it, and what holds until then. */
export interface SettingDefinition<T extends object> {
  key: string;
  schema: z.ZodType<T>;
  defaults: T;
  /** Anyone can read it, and editors may change it. Otherwise it is for admins alone. */
  isPublic?: boolean;
  /** What the privacy page must say under this value. It is published with each save. */
  processing?(value: T): PublicSettings['processing'];
}
