import { blackoutSpan, staySpan, type Span } from '#domain/availability/day-parts';
import { describeEntry, type OccupancyEntry } from '#domain/availability/occupancy';
import { BLACKOUT_REASON_LABELS, BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import type { Day } from '#domain/days/day';
import { formatStay } from '#domain/days/format-day';
import { keysOf } from '#domain/keys-of';
import { stayOf } from '#domain/stays/booked-stay';
import type { Blackout } from '#api/bookings/blackouts';
import type { ListedBooking } from '#api/lists/find-bookings';
import { isReserved } from '../is-reserved';

/** In the order in which bars get the upper lane. */
export const BAR_LABELS = {
  booked: 'Gebucht',
  reserved: 'Reserviert',
  imported: 'Portal',
  blackout: 'Gesperrt',
  pending: 'Belegt keine Nächte',
  noShow: BOOKING_STATUS_LABELS.NO_SHOW,
} as const;

export interface Bar extends Span {
  kind: keyof typeof BAR_LABELS;
  id: string;
  label: string;
  description: string;
}

function kindOf(booking: ListedBooking, today: Day): Bar['kind'] {
  if (booking.status === 'NO_SHOW') return 'noShow';
  if (booking.status === 'PENDING') return isReserved(booking) ? 'reserved' : 'pending';
  // A booking marked as over before its departure holds nothing, and must not look as if it did.
  return booking.status === 'CONFIRMED' || booking.checkOutDate <= today ? 'booked' : 'pending';
}

function bookingBar(booking: ListedBooking, today: Day): Bar {
  const { id, guest, status } = booking;
  const kind = kindOf(booking, today);
  const standing = kind === 'reserved' ? BAR_LABELS.reserved : BOOKING_STATUS_LABELS[status];
  const description = `${guest}, ${formatStay(stayOf(booking))}, ${standing}`;
  return { ...staySpan(stayOf(booking)), kind, id, label: booking.lastName || guest, description };
}

function blackoutBars(blackout: Blackout): Bar[] {
  const span = blackoutSpan(blackout);
  if (!span) return [];
  const label = BLACKOUT_REASON_LABELS[blackout.reason ?? 'OTHER'];
  const description = describeEntry({ ...span, kind: 'BLACKOUT', ownerId: blackout.id, label });
  return [{ ...span, kind: 'blackout', id: blackout.id, label, description }];
}

/** A stay that only repeats another would look like a double booking, so it gets no bar. */
function importedBars(periods: readonly OccupancyEntry[], ours: readonly Bar[]): Bar[] {
  const imported = periods.filter(({ kind }) => kind === 'IMPORTED');
  const drawn = new Map<string, Span>([
    ...ours.map((bar) => [bar.id, bar] as const),
    ...imported.map((entry) => [entry.ownerId, entry] as const),
  ]);
  return imported.flatMap((entry): Bar[] => {
    const { ownerId: id, from, to, label } = entry;
    if (
      entry.echoOf?.some((other) => drawn.get(other)?.from === from && drawn.get(other)?.to === to)
    ) {
      // Of two stays that name each other, one must remain.
      drawn.delete(id);
      return [];
    }
    return [
      {
        id,
        from,
        to,
        kind: 'imported',
        label: label ?? BAR_LABELS.imported,
        description: describeEntry(entry),
      },
    ];
  });
}

export function barsOf(
  bookings: readonly ListedBooking[],
  blackouts: readonly Blackout[],
  periods: readonly OccupancyEntry[],
  today: Day,
): Bar[] {
  const ours = [
    ...bookings
      .filter(({ status }) => status !== 'CANCELLED')
      .map((booking) => bookingBar(booking, today)),
    ...blackouts.flatMap(blackoutBars),
  ];
  const rank = ({ kind }: Bar) => keysOf(BAR_LABELS).indexOf(kind);
  return [...ours, ...importedBars(periods, ours)].sort(
    (a, b) => rank(a) - rank(b) || a.from - b.from,
  );
}
