import { staySpan, type Span } from '../availability/day-parts';
import type { OccupancyEntry } from '../availability/occupancy';
import { stayOf, type BookedStay } from '../stays/booked-stay';
import type { BookingSource } from '../bookings/booking-values';
import type { Day } from '../days/day';
import type { ImportedStayKind } from './calendar-values';

export interface ImportedStay {
  id: string;
  feedId: string;
  portalName: string;
  source: BookingSource;
  uid: string;
  kind: ImportedStayKind;
  checkInDate: Day;
  checkOutDate: Day;
  summary: string;
  description: string;
  echoOf: string[];
  conflictsWith: string[];
  orphanedSince?: string | null;
  isMirror?: boolean | null;
  bookingId?: string | null;
  cancelledAt?: string | null;
  acceptedDrift?: string | null;
}

export const spanOf = (stay: BookedStay): Span => staySpan(stayOf(stay));

export const sameDates = (a: BookedStay, b: BookedStay): boolean =>
  a.checkInDate === b.checkInDate && a.checkOutDate === b.checkOutDate;

/** Whether guests of this portal are, or may be, coming. */
export function isGuestStay(stay: Pick<ImportedStay, 'kind' | 'cancelledAt'>): boolean {
  return (stay.kind === 'RESERVATION' || stay.kind === 'UNLABELLED') && !stay.cancelledAt;
}

/** Whether revenue and resort tax miss this stay, because no booking stands for it. */
export function awaitsTakeOver(
  stay: Pick<ImportedStay, 'kind' | 'cancelledAt' | 'bookingId' | 'echoOf'>,
): boolean {
  return isGuestStay(stay) && !stay.bookingId && stay.echoOf.length === 0;
}

/** A mirror of our export holds nothing: its original does, for exactly as long as it should. */
export function stayEntry(stay: ImportedStay): OccupancyEntry | undefined {
  if (stay.cancelledAt || stay.isMirror) return undefined;
  const echoOf = [...new Set([...stay.echoOf, ...(stay.bookingId ? [stay.bookingId] : [])])];
  return { kind: 'IMPORTED', ownerId: stay.id, ...spanOf(stay), label: stay.portalName, echoOf };
}
