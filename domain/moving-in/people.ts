import { fullName } from '../contacts/full-name';
import { addressesOf, nameKey, nameWords, phoneKey, type Person } from '../contacts/same-person';
import type { ReadableEntry } from './entry';
import { missingDetails, type Details, type ImportGuest } from './import-input';

/** A portal gives each booking an address of its own, which tells nobody apart. */
const RELAY = /@(guest\.booking\.com|(guest|reply)\.airbnb\.com|messages\.homeaway\.com)$/;

const ownAddresses = (person: Person) => addressesOf(person).filter((email) => !RELAY.test(email));

/** "Müller" may be "Jörg Müller", where something else says so. */
export function shareAName(a: Person, b: Person): boolean {
  const theirs = nameWords(`${b.firstName ?? ''} ${b.lastName ?? ''}`);
  const ours = nameWords(a.lastName);
  return ours.length === 0
    ? fullName(a) === fullName(b)
    : ours.some((word) => theirs.includes(word));
}

/** Namesakes are two people where their addresses differ, or else their numbers, and neither agrees. */
function areApart(a: Person, b: Person): boolean {
  const [ours, theirs] = [phoneKey(a), phoneKey(b)];
  if (ours && theirs) return ours !== theirs;
  return ownAddresses(a).length > 0 && ownAddresses(b).length > 0;
}

/** Finds a person by address, by number and surname, or by whole name, without comparing all pairs. */
export class Directory<Listed extends Person> {
  readonly #byKey = new Map<string, Set<Listed>>();

  /** Also after a person has gained details. */
  add(person: Listed): void {
    for (const key of [...addressesOf(person), phoneKey(person), nameKey(person)]) {
      if (key) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Listed>()).add(person));
    }
  }

  #under(key: string | undefined): Listed[] {
    return [...(this.#byKey.get(key ?? '') ?? [])];
  }

  find(person: Person): Listed | undefined {
    // An agency books for many guests under its one address.
    const isNamed = (other: Listed) => shareAName(person, other) || shareAName(other, person);
    return (
      addressesOf(person)
        .flatMap((email) => this.#under(email))
        .find(isNamed) ??
      this.#under(phoneKey(person)).find(isNamed) ??
      this.#under(nameKey(person)).find((other) => !areApart(person, other))
    );
  }
}

/** One guest of a file, with the details of all their rows. */
export interface FileGuest extends ImportGuest {
  firstLine: number;
  /** Our own export has told them from everyone else in it. */
  isDistinct: boolean;
}

export function addDetails(person: Details, offered: Details): boolean {
  const missing = missingDetails(person, offered);
  Object.assign(person, missing);
  return Object.keys(missing).length > 0;
}

/** Each entry with its guest. It depends on the file alone, so a repeated import agrees with the first. */
export function withGuests(entries: readonly ReadableEntry[]): [ReadableEntry, FileGuest][] {
  const directory = new Directory<FileGuest>();
  const byKey = new Map<string, FileGuest>();
  return entries.map((entry) => {
    const { line, guest, guestKey, stay } = entry;
    // In a list of guests, a row that is there twice is one guest, however short the name.
    const key = guestKey ?? (stay ? undefined : JSON.stringify(guest));
    const met = byKey.get(key ?? '') ?? (guestKey ? undefined : directory.find(guest));
    const person = met ?? { ...guest, firstLine: line, isDistinct: Boolean(guestKey) };
    addDetails(person, guest);
    directory.add(person);
    if (key) byKey.set(key, person);
    return [entry, person];
  });
}
