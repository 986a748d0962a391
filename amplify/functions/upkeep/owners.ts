import { bookingEntry, type OccupancyEntry } from '#domain/availability/occupancy';
import { blackoutEntry } from '#domain/bookings/blackout-entry';
import { stayEntry } from '#domain/calendars/imported-stay';
import type { Row } from '../../data/rows';

type Owner = 'Booking' | 'BlackoutDay' | 'ImportedStay';

/** What the bookings, blackouts and portal stays that `read` gives should be holding. */
export async function ownedEntries(
  read: <Model extends Owner>(model: Model) => Promise<Row<Model>[]>,
): Promise<OccupancyEntry[]> {
  const [bookings, blackouts, stays] = await Promise.all([
    read('Booking'),
    read('BlackoutDay'),
    read('ImportedStay'),
  ]);
  return [
    ...bookings.map(bookingEntry),
    ...blackouts.map(blackoutEntry),
    ...stays.map(stayEntry),
  ].filter((entry) => entry !== undefined);
}
