import type { Day } from '#domain/days/day';
import type { PublicSettings } from '#domain/settings/public-settings';

/** What each part of "Heute" is given. */
export interface Asking {
  now: Date;
  today: Day;
  isAdmin: boolean;
  /** How many waiting enquiries the host wants to see. */
  enquiries: number | null | undefined;
  /** Read once for all parts. */
  settings: () => Promise<PublicSettings>;
}
