import type { Needs } from '../../infrastructure/app-function';
import { NOTIFY_NEEDS } from '../mail/needs';

/** Covers linking a stay to its booking too. */
export const REFRESH_FEEDS_NEEDS: readonly Needs[] = [
  { reads: ['Booking', 'CalendarExport'], writes: ['CalendarFeed', 'ImportedStay', 'Occupancy'] },
  NOTIFY_NEEDS,
];
