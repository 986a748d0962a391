import { stayOf } from '../stays/booked-stay';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { dayOfPart, overlaps, staySpan, subtractSpan, type Span } from './day-parts';

export const OCCUPANCY_KINDS = ['BOOKING', 'HOLD', 'BLACKOUT', 'IMPORTED'] as const;
export type OccupancyKind = (typeof OCCUPANCY_KINDS)[number];

/** The day parts that one booking, reservation, blackout or portal stay holds. */
export interface OccupancyEntry extends Span {
  kind: OccupancyKind;
  ownerId: string;
  expiresAt?: string | null;
  /** The blackout's reason or the portal's name. A guest's name is looked up, never stored. */
  label?: string | null;
  /** The bookings that a portal stay merely repeats. It never stands in their way. */
  echoOf?: string[] | null;
}

export interface HoldingBooking {
  id: string;
  status: string;
  checkInDate: Day;
  checkOutDate: Day;
  holdUntil?: string | null;
}

/** Only a confirmed booking holds its nights, or a pending one while it is reserved. */
export function bookingEntry(booking: HoldingBooking): OccupancyEntry | undefined {
  const span = staySpan(stayOf(booking));
  if (booking.status === 'CONFIRMED') return { kind: 'BOOKING', ownerId: booking.id, ...span };
  if (booking.status !== 'PENDING' || !booking.holdUntil) return undefined;
  return { kind: 'HOLD', ownerId: booking.id, ...span, expiresAt: booking.holdUntil };
}

export function isInForce({ expiresAt }: OccupancyEntry, now: Date): boolean {
  return !expiresAt || new Date(expiresAt) > now;
}

/** What stands in the way of `ownerId`, or of a stay that has no booking yet. */
export function entriesOfOthers<Entry extends OccupancyEntry>(
  entries: readonly Entry[],
  ownerId: string | undefined,
): Entry[] {
  return entries.filter(
    (entry) => !ownerId || (entry.ownerId !== ownerId && !entry.echoOf?.includes(ownerId)),
  );
}

/**
 * The entries that forbid writing `wanted`. Only the parts that it adds are checked, so a booking
 * under a later blackout stays editable; but confirming a reservation checks them all again.
 */
export function conflictsOf(
  wanted: OccupancyEntry,
  entries: readonly OccupancyEntry[],
  now: Date,
): OccupancyEntry[] {
  const inForce = entries.filter((entry) => isInForce(entry, now));
  const held = inForce.find(({ ownerId }) => ownerId === wanted.ownerId);
  const isConfirmation = held?.kind === 'HOLD' && wanted.kind === 'BOOKING';
  const added = held && !isConfirmation ? subtractSpan(wanted, held) : [wanted];
  return entriesOfOthers(inForce, wanted.ownerId).filter((entry) =>
    added.some((span) => overlaps(span, entry)),
  );
}

const KIND_LABELS: Record<OccupancyKind, string> = {
  BOOKING: 'Buchung',
  HOLD: 'Reservierung',
  BLACKOUT: 'Sperrzeit',
  IMPORTED: 'Portal-Belegung',
};

/** Buchung (Erika Mustermann) vom 03.07.2027 bis 10.07.2027 */
export function describeEntry({ kind, label, from, to }: OccupancyEntry): string {
  const name = label ? `${KIND_LABELS[kind]} (${label})` : KIND_LABELS[kind];
  return `${name} vom ${formatDay(dayOfPart(from))} bis ${formatDay(dayOfPart(to))}`;
}
