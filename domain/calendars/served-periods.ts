import { HOUR_MS } from '../days/durations';
import type { Nights } from './nights';

/** Nights that a portal was given in our export, and may therefore mirror back. */
export interface ServedPeriod extends Nights {
  ownerId: string;
  /** When the portal first read an export without it. */
  withdrawnAt?: string | null;
}

export interface ExportRecord {
  lastReadAt?: string | null;
  served: readonly ServedPeriod[];
}

/** How long a portal's own feed may lag behind what it has read. */
const MIRROR_LAG = 2 * HOUR_MS;
/** Portals read every few hours. One that has not for a day no longer does. */
const READING_GAP = 24 * HOUR_MS;

const isWithin = (limit: number, then: string, now: Date) =>
  now.getTime() - Date.parse(then) < limit;

const mayLinger = ({ withdrawnAt }: ServedPeriod, now: Date) =>
  !withdrawnAt || isWithin(MIRROR_LAG, withdrawnAt, now);

export function afterServing(
  before: readonly ServedPeriod[],
  served: readonly ServedPeriod[],
  now: Date,
): ServedPeriod[] {
  const keyOf = ({ ownerId, from, to }: ServedPeriod) => `${ownerId}/${from}/${to}`;
  const keys = new Set(served.map(keyOf));
  const withdrawn = before
    .filter((period) => !keys.has(keyOf(period)) && mayLinger(period, now))
    .map((period) => ({ ...period, withdrawnAt: period.withdrawnAt ?? now.toISOString() }));
  return [...served.map(({ ownerId, from, to }) => ({ ownerId, from, to })), ...withdrawn];
}

/** All that a portal can be mirroring from us: nothing, where it does not read our export. */
export function knownToPortal(record: ExportRecord | undefined, now: Date): ServedPeriod[] {
  if (!record?.lastReadAt || !isWithin(READING_GAP, record.lastReadAt, now)) return [];
  return record.served.filter((period) => mayLinger(period, now));
}
