import { blackoutSpan } from '../availability/day-parts';
import type { OccupancyEntry } from '../availability/occupancy';
import { BLACKOUT_REASON_LABELS } from './booking-values';

type Blackout = Parameters<typeof blackoutSpan>[0] & {
  id: string;
  reason?: keyof typeof BLACKOUT_REASON_LABELS | null;
};

export function blackoutEntry(blackout: Blackout): OccupancyEntry | undefined {
  const span = blackoutSpan(blackout);
  const label = BLACKOUT_REASON_LABELS[blackout.reason ?? 'MAINTENANCE'];
  return span && { kind: 'BLACKOUT', ownerId: blackout.id, ...span, label };
}
