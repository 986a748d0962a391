import { overlaps, yearsOf, type Span } from '#domain/availability/day-parts';
import { isInForce, type OccupancyEntry } from '#domain/availability/occupancy';
import type { Row } from '../data/rows';
import { getRows } from './tables';
import type { Transaction } from './transaction';

function entriesWithin(years: Row<'Occupancy'>[], span: Span): OccupancyEntry[] {
  const entries = years.flatMap((year) => year.entries).filter((entry) => overlaps(entry, span));
  const byOwner = new Map(entries.map((entry) => [entry.ownerId, entry]));
  return [...byOwner.values()].sort((a, b) => a.from - b.from);
}

/** What holds any part of `span` now, for showing. A write reads with `occupancyIn`. */
export async function loadOccupancy(span: Span, now: Date): Promise<OccupancyEntry[]> {
  const entries = entriesWithin(await getRows('Occupancy', yearsOf(span)), span);
  return entries.filter((entry) => isInForce(entry, now));
}

export async function occupancyIn(tx: Transaction, span: Span): Promise<OccupancyEntry[]> {
  const entries = entriesWithin(await tx.getAll('Occupancy', yearsOf(span)), span);
  return entries.filter((entry) => isInForce(entry, tx.now));
}

/**
 * Replaces one owner's entry; either side may be absent. It checks no conflict, but it writes every
 * year that `next` touches, so a check of `occupancyIn` in the same transaction cannot be raced.
 */
export async function replaceEntry(
  tx: Transaction,
  ownerId: string,
  previous: Span | undefined,
  next: OccupancyEntry | undefined,
): Promise<void> {
  const nextYears = next ? yearsOf(next) : [];
  for (const id of new Set([...(previous ? yearsOf(previous) : []), ...nextYears])) {
    const stored = (await tx.get('Occupancy', id))?.entries ?? [];
    // Lapsed holds go, so that a clock running behind cannot revive one under a later booking.
    const others = stored.filter((entry) => entry.ownerId !== ownerId && isInForce(entry, tx.now));
    tx.put('Occupancy', {
      id,
      entries: next && nextYears.includes(id) ? [...others, next] : others,
    });
  }
}
