import type { Span } from '../availability/day-parts';
import { isCalledOff } from '../bookings/accountable';
import type { BookingSource, BookingStatus } from '../bookings/booking-values';
import { fullName } from '../contacts/full-name';
import { addressesOf, type Person } from '../contacts/same-person';
import type { BookedStay } from '../stays/booked-stay';
import type { ReadableEntry } from './entry';
import { DETAILS, type Details } from './import-input';
import { addDetails, Directory, shareAName, type FileGuest } from './people';

export type KnownContact = Person & Details & { id: string };

export interface KnownBooking extends BookedStay {
  id: string;
  contactId: string;
  status: BookingStatus;
  importedAs?: string | null;
}

export interface KnownPortalStay extends BookedStay {
  id: string;
  source: BookingSource;
  repeatedBy: readonly string[];
}

export interface KnownPeriod extends Span {
  ownerId: string;
  description: string;
}

/** What is on record before an import. */
export interface Basis {
  contacts: readonly KnownContact[];
  bookings: readonly KnownBooking[];
  /** Those that no booking stands for yet. */
  portalStays: readonly KnownPortalStay[];
  taken: readonly KnownPeriod[];
}

export const datesKey = ({ checkInDate, checkOutDate }: BookedStay) =>
  `${checkInDate}/${checkOutDate}`;

function listUnder<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

/** The booking that each entry is already, also where it was moved, cancelled or its guest erased since. */
export function matchBookings(
  entries: readonly ReadableEntry[],
  { bookings, contacts }: Basis,
): Map<ReadableEntry, KnownBooking> {
  const guests = new Map(contacts.map((contact) => [contact.id, contact]));
  const byDates = new Map<string, KnownBooking[]>();
  for (const booking of bookings) {
    for (const key of new Set([datesKey(booking), booking.importedAs])) {
      if (key) listUnder(byDates, key, booking);
    }
  }
  function isTheirs({ guest }: ReadableEntry, { contactId }: KnownBooking) {
    const known = guests.get(contactId);
    return !known || shareAName(guest, known) || addressesOf(known).includes(guest.email ?? '');
  }

  const matches = new Map<ReadableEntry, KnownBooking>();
  const claimed = new Set<KnownBooking>();
  // A guest may cancel and book the same days again, so rows of equal standing choose first.
  for (const standingAgrees of [true, false]) {
    for (const entry of entries) {
      const { stay } = entry;
      if (!stay || matches.has(entry)) continue;
      const match = byDates.get(datesKey(stay))?.find((booking) => {
        const agrees = isCalledOff(booking) === isCalledOff(stay);
        return agrees === standingAgrees && !claimed.has(booking) && isTheirs(entry, booking);
      });
      if (!match) continue;
      matches.set(entry, match);
      claimed.add(match);
    }
  }
  return matches;
}

export interface Joined {
  contact: KnownContact;
  /** The file has details that the contact lacks. */
  gainsDetails: boolean;
}

const wholeKey = (person: Person & Details) =>
  JSON.stringify([fullName(person), ...DETAILS.map((name) => person[name] ?? '')]);

/** The known contact that each guest of the file is. One of their bookings says so best. */
export function matchContacts(
  rows: readonly (readonly [ReadableEntry, FileGuest])[],
  bookings: ReadonlyMap<ReadableEntry, KnownBooking>,
  basis: Basis,
): Map<FileGuest, Joined> {
  const contacts = basis.contacts.map((contact) => ({ ...contact }));
  const byId = new Map(contacts.map((contact) => [contact.id, contact]));
  const identical = new Map(contacts.map((contact) => [wholeKey(contact), contact]));
  const directory = new Directory<KnownContact>();
  for (const contact of contacts) directory.add(contact);

  const joined = new Map<FileGuest, Joined>();
  const claimed = new Set<KnownContact>();
  function join(guest: FileGuest, contact: KnownContact | undefined) {
    if (!contact || joined.has(guest) || (guest.isDistinct && claimed.has(contact))) return;
    joined.set(guest, { contact, gainsDetails: addDetails(contact, guest) });
    claimed.add(contact);
    directory.add(contact);
  }
  for (const [entry, guest] of rows) join(guest, byId.get(bookings.get(entry)?.contactId ?? ''));
  for (const [entry, guest] of rows) {
    const same = entry.stay ? undefined : identical.get(wholeKey(guest));
    join(guest, byId.get(entry.guestKey ?? '') ?? same ?? directory.find(guest));
  }
  return joined;
}
