import type { OccupancyEntry } from '../availability/occupancy';
import type { BookingSource } from '../bookings/booking-values';
import { isGuestStay, type ImportedStay } from './imported-stay';
import { nightsClosedBy, type Nights } from './nights';

/** Something that holds nights in its own right: no echo and no portal's block. */
export interface Holder {
  id: string;
  entry: OccupancyEntry;
  nights: Nights;
  /** Set for a portal's stay. */
  stay?: ImportedStay;
  /** Set for a booking. */
  source?: BookingSource;
}

export function holdersOf(
  entries: readonly OccupancyEntry[],
  stays: readonly ImportedStay[],
  bookings: readonly { id: string; source: BookingSource }[] = [],
): Holder[] {
  const staysById = new Map(stays.map((stay) => [stay.id, stay]));
  const sources = new Map(bookings.map(({ id, source }) => [id, source]));
  return entries.flatMap((entry) => {
    const id = entry.ownerId;
    const stay = staysById.get(id);
    if (entry.kind === 'IMPORTED' && !(stay && isGuestStay(stay))) return [];
    return { id, entry, nights: nightsClosedBy(entry), stay, source: sources.get(id) };
  });
}
