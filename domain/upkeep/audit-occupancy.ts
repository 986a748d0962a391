import { overlaps, yearsOf } from '../availability/day-parts';
import { describeEntry, isInForce, type OccupancyEntry } from '../availability/occupancy';

interface Year {
  id: string;
  entries: readonly OccupancyEntry[];
}

export interface Finding {
  ownerId: string;
  text: string;
}

function byOwner(placed: readonly { year: string; entry: OccupancyEntry }[]) {
  const owners = new Map<string, { entry: OccupancyEntry; places: string[] }>();
  for (const { year, entry } of placed) {
    const { ownerId, kind, from, to, expiresAt, echoOf } = entry;
    const place = [year, kind, from, to, expiresAt, [...(echoOf ?? [])].sort()].join('/');
    owners.set(ownerId, { entry, places: [...(owners.get(ownerId)?.places ?? []), place].sort() });
  }
  return owners;
}

/** Where the years' records differ from what the bookings, blackouts and portal stays hold. */
export function differencesOf(
  owned: readonly OccupancyEntry[],
  years: readonly Year[],
  now: Date,
): Finding[] {
  const inForce = (entries: readonly OccupancyEntry[]) =>
    entries.filter((entry) => isInForce(entry, now));
  const wanted = byOwner(
    inForce(owned).flatMap((entry) => yearsOf(entry).map((year) => ({ year, entry }))),
  );
  const stored = byOwner(
    years.flatMap(({ id, entries }) => inForce(entries).map((entry) => ({ year: id, entry }))),
  );
  const lacking = [...wanted].flatMap(([ownerId, { entry, places }]) => {
    const found = stored.get(ownerId);
    if (String(found?.places) === String(places)) return [];
    return {
      ownerId,
      text: `${describeEntry(entry)} ${found ? 'steht anders' : 'fehlt'} im Kalender.`,
    };
  });
  const stray = [...stored]
    .filter(([ownerId]) => !wanted.has(ownerId))
    .map(([ownerId, { entry }]) => ({
      ownerId,
      text: `${describeEntry(entry)} steht ohne Grund im Kalender.`,
    }));
  return [...lacking, ...stray];
}

/** Confirmed bookings that share a night, as they can after one was missing from the calendar. */
export function doubleBookingsOf(owned: readonly OccupancyEntry[]): Finding[] {
  const findings: Finding[] = [];
  let longest: OccupancyEntry | undefined;
  for (const entry of owned
    .filter(({ kind }) => kind === 'BOOKING')
    .sort((a, b) => a.from - b.from)) {
    if (longest && overlaps(longest, entry)) {
      const text = `${describeEntry(entry)} überschneidet sich mit: ${describeEntry(longest)}.`;
      findings.push({ ownerId: entry.ownerId, text });
    }
    if (!longest || entry.to > longest.to) longest = entry;
  }
  return findings;
}
