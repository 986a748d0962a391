import type { OccupancyEntry } from '#domain/availability/occupancy';
import { fullName } from '#domain/contacts/full-name';
import { loadBookedGuests } from './booked-guests';

/** Labels bookings and reservations with their guests' names. For the hosts' eyes only. */
export async function nameEntries(entries: readonly OccupancyEntry[]): Promise<OccupancyEntry[]> {
  const ours = entries.filter(({ kind }) => kind === 'BOOKING' || kind === 'HOLD');
  const guests = await loadBookedGuests(ours.map(({ ownerId }) => ownerId));
  return entries.map((entry) => {
    const contact = guests.get(entry.ownerId)?.contact;
    return { ...entry, label: contact ? fullName(contact) : entry.label };
  });
}
