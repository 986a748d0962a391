import type { OccupancyEntry } from '../../../domain/availability/occupancy';
import { fullName } from '../../../domain/contacts/full-name';
import { getRows } from '../tables';

/** Labels bookings and reservations with their guests' names. For the hosts' eyes only. */
export async function nameEntries(entries: readonly OccupancyEntry[]): Promise<OccupancyEntry[]> {
  const ours = entries.filter(({ kind }) => kind === 'BOOKING' || kind === 'HOLD');
  const bookings = await getRows(
    'Booking',
    ours.map(({ ownerId }) => ownerId),
  );
  const contacts = await getRows(
    'Contact',
    bookings.map(({ contactId }) => contactId),
  );
  const contactNames = new Map(contacts.map((contact) => [contact.id, fullName(contact)]));
  const names = new Map(bookings.map(({ id, contactId }) => [id, contactNames.get(contactId)]));
  return entries.map((entry) => ({ ...entry, label: names.get(entry.ownerId) ?? entry.label }));
}
