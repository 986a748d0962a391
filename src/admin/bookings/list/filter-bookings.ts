import type { BookingStatus } from '../../../../domain/bookings/booking-values';
import { searchFor } from '../../../../domain/contacts/contact-search';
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
  const idPart = typed.replace(/[\s#]/g, '').toLowerCase();
  const matchesId = (id: string) =>
    idPart.length >= SHORTEST_ID_PART && id.toLowerCase().includes(idPart);
  return rows.filter(
    (row) =>
      (status === 'ALL' || row.status === status) &&
      (matchesGuest(row.searchText) || matchesId(row.id)),
  );
}
