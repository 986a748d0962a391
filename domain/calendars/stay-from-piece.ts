import { overlaps } from '../availability/day-parts';
import type { BookingSource } from '../bookings/booking-values';
import { dayFromNumber, type Day } from '../days/day';
import { isGuestStay, sameDates, spanOf, type ImportedStay } from './imported-stay';
import { toStay } from './nights';
import type { Piece, Situation } from './situation';

export interface Portal {
  id: string;
  name: string;
  source: BookingSource;
}

/** Some portals cut off the past days of a stay that has begun; the arrival on record is right. */
function arrivalOf(piece: Piece, before: ImportedStay | undefined, today: Day): Day {
  const { checkIn } = toStay(piece);
  if (checkIn > today) return checkIn;
  const hasBegun = before && before.checkInDate <= today && piece.kind !== 'BLOCK';
  return hasBegun ? before.checkInDate : piece.event.checkIn;
}

/** Only a guest who arrives or moves makes a conflict: of a later overlap, the hosts were warned. */
function withConflicts(
  stay: ImportedStay,
  before: ImportedStay | undefined,
  { holders, tonight }: Situation,
): ImportedStay {
  const span = spanOf(stay);
  const beside = holders.filter(({ entry }) => overlaps(entry, span));
  const dismissed = beside.map(({ id }) => id).filter((id) => before?.echoOf.includes(id));
  const echoOf = [...new Set([...stay.echoOf, ...dismissed])].sort();
  const isUnmoved = before && !before.cancelledAt && sameDates(before, stay);
  // The holders begin tonight, but a conflict on the nights already spent is not settled by that.
  const hasBegun = isUnmoved && stay.checkInDate <= dayFromNumber(tonight);
  const spent = hasBegun
    ? before.conflictsWith.filter((id) => !holders.some((holder) => holder.id === id))
    : [];
  const conflictsWith = beside
    .filter((holder) => !holder.stay?.echoOf.includes(stay.id))
    .map(({ id }) => id)
    .concat(spent)
    .filter((id) => id !== stay.bookingId && !echoOf.includes(id))
    .filter((id) => !isUnmoved || before.conflictsWith.includes(id));
  return { ...stay, echoOf, conflictsWith: conflictsWith.sort() };
}

/** The record for a piece of an event, continuing `before` where there is one. */
export function stayFrom(
  piece: Piece,
  before: ImportedStay | undefined,
  portal: Portal,
  situation: Situation,
  newId: () => string,
): ImportedStay {
  const { uid, summary, description } = piece.event;
  const stay: ImportedStay = {
    id: before?.id ?? newId(),
    feedId: portal.id,
    portalName: portal.name,
    source: portal.source,
    uid,
    kind: piece.kind,
    checkInDate: arrivalOf(piece, before, dayFromNumber(situation.tonight)),
    checkOutDate: toStay(piece).checkOut,
    summary,
    description,
    echoOf: [...new Set(piece.echoOf)].sort(),
    conflictsWith: [],
    orphanedSince: piece.orphanedSince ?? null,
    isMirror: piece.isMirror || null,
    bookingId: before?.bookingId ?? null,
    cancelledAt: null,
    acceptedDrift: before?.acceptedDrift ?? null,
  };
  return isGuestStay(stay) ? withConflicts(stay, before, situation) : stay;
}
