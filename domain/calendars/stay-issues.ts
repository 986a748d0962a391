import { overlaps } from '../availability/day-parts';
import { describeEntry, type OccupancyEntry } from '../availability/occupancy';
import { stayOf } from '../stays/booked-stay';
import { addYears, earlier, type Day } from '../days/day';
import { formatStay } from '../days/format-day';
import { feedHorizon } from './feed-window';
import { isGuestStay, spanOf, type ImportedStay } from './imported-stay';

/** Something about a portal's stay that only the hosts can put right. */
export interface StayIssue {
  type: 'CONFLICT' | 'MOVED' | 'CANCELLED';
  stay: ImportedStay;
  /** The ids of the bookings, blackouts and stays that it is about. */
  concerns: string[];
  title: string;
  detail: string;
}

function conflictOf(stay: ImportedStay, entries: readonly OccupancyEntry[]): StayIssue[] {
  if (!isGuestStay(stay) || stay.conflictsWith.length === 0) return [];
  const others = entries.filter(
    (entry) => stay.conflictsWith.includes(entry.ownerId) && overlaps(entry, spanOf(stay)),
  );
  if (others.length === 0) return [];
  const concerns = [stay.bookingId ?? stay.id, ...others.map(({ ownerId }) => ownerId)];
  const title = `Mögliche Doppelbuchung über ${stay.portalName}`;
  const detail = `${formatStay(stayOf(stay))} überschneidet sich mit: ${others.map(describeEntry).join('; ')}.`;
  return [{ type: 'CONFLICT', stay, concerns, title, detail }];
}

/** What the portal says of a stay. The hosts dismiss one such state, so the next is shown again. */
export const portalStateOf = (stay: ImportedStay): string =>
  stay.cancelledAt ? 'cancelled' : `${stay.checkInDate}/${stay.checkOutDate}`;

function driftOf(stay: ImportedStay, entries: readonly OccupancyEntry[]): StayIssue[] {
  const booking = stay.bookingId && entries.find(({ ownerId }) => ownerId === stay.bookingId);
  if (!booking || stay.acceptedDrift === portalStateOf(stay)) return [];
  const dates = formatStay(stayOf(stay));
  if (stay.cancelledAt) {
    const title = `Bei ${stay.portalName} storniert`;
    const detail = `${dates} steht dort nicht mehr im Kalender. Bitte stornieren Sie auch Ihre Buchung, damit die Nächte frei werden.`;
    return [{ type: 'CANCELLED', stay, concerns: [booking.ownerId], title, detail }];
  }
  const { from, to } = spanOf(stay);
  if (from === booking.from && to === booking.to) return [];
  const title = `Bei ${stay.portalName} gelten andere Daten`;
  const detail = `Dort steht ${dates}, bei Ihnen: ${describeEntry(booking)}.`;
  return [{ type: 'MOVED', stay, concerns: [booking.ownerId], title, detail }];
}

export const mayHaveIssue = ({ conflictsWith, bookingId }: ImportedStay): boolean =>
  conflictsWith.length > 0 || Boolean(bookingId);

/** The days on which to look for what these stays clash with, or have been moved from. */
export function surroundingsOf(stays: readonly ImportedStay[], today: Day): [from: Day, to: Day] {
  const earliest = stays.map(({ checkInDate }) => checkInDate).reduce(earlier, today);
  return [addYears(earliest, -1), feedHorizon(today)];
}

/** Judged against the occupancy as it is now, so an issue ends as soon as it is dealt with. */
export function issuesOf(stay: ImportedStay, entries: readonly OccupancyEntry[]): StayIssue[] {
  return [...conflictOf(stay, entries), ...driftOf(stay, entries)];
}

/** The issues that a change brings, which the hosts have not been told of. */
export function newIssuesOf(
  stay: ImportedStay,
  before: ImportedStay | undefined,
  entries: readonly OccupancyEntry[],
): StayIssue[] {
  const conflictsWith = stay.conflictsWith.filter((id) => !before?.conflictsWith.includes(id));
  const told = before ? driftOf(before, entries).map(({ detail }) => detail) : [];
  return issuesOf({ ...stay, conflictsWith }, entries).filter(
    ({ detail }) => !told.includes(detail),
  );
}
