import type { ImportGuest, ImportStay } from './import-input';

/** A stay as its file gives it, before today's date and the hosts' choices bear on it. */
export interface FileStay extends Omit<
  ImportStay,
  'numberOfGuests' | 'source' | 'isPaid' | 'importedStayId'
> {
  numberOfGuests?: number;
  source?: ImportStay['source'];
  /** Undefined where the file does not say. */
  isPaid?: boolean;
}

export interface ReadableEntry {
  line: number;
  guest: ImportGuest;
  /** Only our own export has it: the guest's id where it was made. */
  guestKey?: string;
  /** None in a list of guests. */
  stay?: FileStay;
  hints: string[];
}

export interface UnreadableEntry {
  line: number;
  name: string;
  problem: string;
}

/** What one row of a file says. */
export type Entry = ReadableEntry | UnreadableEntry;

export const isReadable = (entry: Entry): entry is ReadableEntry => 'guest' in entry;
