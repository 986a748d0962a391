import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { parseDay } from '../days/parse-day';

export const FIRST_NOTE_SUBJECT = 'Initiale Buchungsanfrage';
const DEFAULT_GUESTS = 2;

export interface NotedStay {
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
  guestCount?: number | null;
}

/** The text of a new contact's first note; empty when there is nothing to note. */
export function writeStayNote(stay: NotedStay, message?: string | null): string {
  const lines = [
    stay.checkInDate && `Anreise: ${formatDay(stay.checkInDate)}`,
    stay.checkOutDate && `Abreise: ${formatDay(stay.checkOutDate)}`,
    stay.guestCount && `Gäste: ${stay.guestCount}`,
  ];
  return [lines.filter(Boolean).join('\n'), message].filter(Boolean).join('\n\n');
}

const DATE = String.raw`\d{8}|\d{4}-\d\d?-\d\d?|\d\d?\. ?(?:\d\d?\.|[a-zä]{3,9}\.?) ?(?:\d{4}|\d\d)`;
const WEEKDAY = String.raw`(?:(?:mo|di|mi|do|fr|sa|so)[a-z]{0,8}\.?,? )?`;

function dayAfter(label: string, text: string): Day | undefined {
  const lead = `${label}(?:datum|tag)? ?[:=]? ?(?:am )?${WEEKDAY}(?:den )?`;
  const parsed = parseDay(new RegExp(`${lead}(${DATE})(?![\\d:])`).exec(text)?.[1] ?? '');
  return parsed.ok ? parsed.value : undefined;
}

/** Reads the labels Anreise, Abreise and Gäste. Undefined when the note has none of them. */
export function readStayNote(note: string): NotedStay | undefined {
  const text = note
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ');
  const checkInDate = dayAfter('anreise', text);
  const checkOutDate = dayAfter('abreise', text);
  const [, guests] =
    /g(?:ä|ae)ste(?:zahl)? ?[:=]? ?([1-9]\d?)(?!\d|\.\d)/.exec(text) ??
    /(?<![\d.-])([1-9]\d?) g(?:ä|ae)ste/.exec(text) ??
    [];
  if (!checkInDate && !checkOutDate && !guests) return undefined;
  return { checkInDate, checkOutDate, guestCount: Number(guests ?? DEFAULT_GUESTS) };
}
