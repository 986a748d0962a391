import { z } from 'zod';
import type { SettingDefinition } from '../settings/setting-definition';

/** What the set-up checklist cannot see for itself: the hosts say so. */
const schema = z.object({
  existingBookings: z.boolean(),
  checkout: z.boolean(),
  shortStaySurcharge: z.boolean(),
  depositDue: z.boolean(),
  balanceDue: z.boolean(),
  cancellation: z.boolean(),
  seasonRule: z.boolean(),
});

export type SetupProgress = z.output<typeof schema>;

export const SETUP_PROGRESS: SettingDefinition<SetupProgress> = {
  key: 'setupProgress',
  schema,
  defaults: {
    existingBookings: false,
    checkout: false,
    shortStaySurcharge: false,
    depositDue: false,
    balanceDue: false,
    cancellation: false,
    seasonRule: false,
  },
};
