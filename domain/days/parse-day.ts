import type { Parsed } from '../parsed';
import { isDay, type Day } from './day';
import { MONTH_NAMES } from './format-day';

const ISO = /^(?<year>\d{4})-(?<month>\d{1,2})-(?<day>\d{1,2})$/;
const DOTTED = /^(?<day>\d{1,2}) ?[., ] ?(?<month>\d{1,2}) ?[., ] ?(?<year>\d{4}|\d{2})$/;
const SLASHED = /^(?<day>\d{1,2})[/-](?<month>\d{1,2})[/-](?<year>\d{4})$/;
const WORDED = /^(?<day>\d{1,2})\.? ?(?<month>[a-zä]{3,})\.? ?(?<year>\d{4}|\d{2})$/;
const WEEKDAY = /^(mo|di|mi|do|fr|sa|so)[a-z]*\.?,? /;
const EXAMPLE = 'zum Beispiel 03.07.2027';

function monthNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const name = text.replace(/^(maer|mrz)/, 'mär');
  return MONTH_NAMES.findIndex((month) => month.toLowerCase().startsWith(name)) + 1;
}

/** Reads a date as Germans type it: 3.7.27, 03.07.2027, 3. Juli 2027, 2027-07-03. */
export function parseDay(typed: string): Parsed<Day> {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const date = text.replace(WEEKDAY, '');
  const match = ISO.exec(date) ?? DOTTED.exec(date) ?? WORDED.exec(date) ?? SLASHED.exec(date);
  const { day, month, year } = match?.groups ?? {};
  if (!day || !month || !year) {
    return { ok: false, message: `Bitte geben Sie Tag, Monat und Jahr ein, ${EXAMPLE}.` };
  }
  // 03/07/2027 is 3 July to some people and 7 March to others.
  if (SLASHED.test(date) && Number(day) <= 12 && Number(day) !== Number(month)) {
    const message = `Das Datum ist nicht eindeutig. Bitte schreiben Sie es mit Punkten, ${EXAMPLE}.`;
    return { ok: false, message };
  }
  const pad = (number: number | string) => String(number).padStart(2, '0');
  const value = `${year.padStart(4, '20')}-${pad(monthNumber(month))}-${pad(day)}`;
  return isDay(value)
    ? { ok: true, value }
    : { ok: false, message: `Das Datum „${typed.trim()}“ gibt es nicht.` };
}
