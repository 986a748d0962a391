import { yearsOf } from '../availability/day-parts';
import type { OccupancyEntry } from '../availability/occupancy';
import { FEED_LIMITS } from './calendar-values';
import { FeedError } from './ical/feed-error';
import { stayEntry } from './imported-stay';
import type { StayChange } from './reconcile';

function bytesByYear(entries: readonly OccupancyEntry[]): Map<string, number> {
  const bytes = new Map<string, number>();
  for (const entry of entries) {
    const size = JSON.stringify(entry).length;
    for (const year of yearsOf(entry)) bytes.set(year, (bytes.get(year) ?? 0) + size);
  }
  return bytes;
}

/** Refuses changes that would fill a year's record, after which no booking could be written. */
export function requireRoom(
  entries: readonly OccupancyEntry[],
  changes: readonly StayChange[],
): void {
  // Events are split where they meet other stays, and a feed's own record lists every piece.
  if (changes.filter(({ type }) => type === 'SAVE').length > FEED_LIMITS.events) {
    throw new FeedError('Der Kalender enthält zu viele Einträge, die sich überschneiden.');
  }
  const changed = new Set(changes.map(({ stay }) => stay.id));
  const before = bytesByYear(entries);
  const after = bytesByYear([
    ...entries.filter(({ ownerId }) => !changed.has(ownerId)),
    ...changes.flatMap(({ type, stay }) => (type === 'REMOVE' ? [] : (stayEntry(stay) ?? []))),
  ]);
  for (const [year, bytes] of after) {
    if (bytes <= Math.max(FEED_LIMITS.occupancyBytes, before.get(year) ?? 0)) continue;
    throw new FeedError(
      `Der Kalender enthält für ${year} zu viele Einträge, die sich überschneiden.`,
    );
  }
}
