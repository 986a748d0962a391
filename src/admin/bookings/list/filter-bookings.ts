import type { BookingStatus } from '#domain/bookings/booking-values';
import { searchFor } from '#domain/contacts/contact-search';
import type { GuestBookingSummary } from '../use-guest-bookings';

export type StatusFilter = BookingStatus | 'ALL';

type Filterable = Pick<GuestBookingSummary, 'id' | 'status' | 'searchText'>;

/** Shorter text, such as the start of "Ada", would be found in many ids by chance. */
const SHORTEST_ID_PART = 6;

export function filterBookings<Row extends Filterable>(
  rows: readonly Row[],
  typed: string,
  status: StatusFilter,
): Row[] {
  const matchesGuest = searchFor(typed);
  // Word by word, so that a reference pasted from a bank statement finds its booking.
  const idParts = typed
    .toLowerCase()
    .split(/[\s#]+/)
    .filter(({ length }) => length >= SHORTEST_ID_PART);
  const matchesId = (id: string) => idParts.some((part) => id.includes(part));
  return rows.filter(
    (row) =>
      (status === 'ALL' || row.status === status) &&
      (matchesGuest(row.searchText) || matchesId(row.id)),
  );
}
