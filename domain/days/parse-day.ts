import type { Parsed } from '../parsed';
import { addDays, isDay, weekdayOf, type Day } from './day';
import { formatDay, MONTH_NAMES, WEEKDAY_NAMES } from './format-day';

/** Every spelling that fits is tried, so 3072027 counts as both 3 and 30 July. */
const SPELLINGS = [
  /^(?<day>\d\d?)(?:s?te[rn])?[ .,/-]*(?<month>[a-zä]{3,})[ .,/-]*'?(?<year>\d{4}|\d\d)$/,
  /^(?<day>\d\d?)[ .,/-]+(?<month>\d\d?)[ .,/-]+'?(?<year>\d{4}|\d\d)$/,
  /^(?<year>\d{4})[ ./-]+(?<month>\d\d?)[ ./-]+(?<day>\d\d?)$/,
  /^(?<day>\d\d)[ .]?(?<month>\d\d)[ .]?(?<year>(?:19|20)?\d\d)$/,
  /^(?<day>\d)(?<month>\d\d?)(?<year>20\d\d)$/,
  /^(?<day>\d\d)(?<month>\d)(?<year>20\d\d)$/,
  /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)$/,
];
const WEEKDAY = /(?:\(|^|([^a-zä]))(sonnabend|mo|di|mi|do|fr|sa|so)(?:[a-z]*tag|ttwoch)?\b\.?\)?/;
const FILLERS = /\b(?:am|ab|bis|vom|zum|den|dem|der|d)\b\.?/g;
const NEAR_DAYS = ['vorgestern', 'gestern', 'heute', 'morgen', 'übermorgen'];
const EXAMPLE = 'zum Beispiel 03.07.2027';

function monthNumber(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const name = text.replace(/^(maer|mar|mrz)/, 'mär').replace(/^jän.*/, 'jan');
  return MONTH_NAMES.findIndex((month) => month.toLowerCase().startsWith(name)) + 1;
}

const pad = (number: number | string) => String(number).padStart(2, '0');

function readingsOf(text: string): string[] {
  return SPELLINGS.flatMap((spelling) => {
    const { day, month, year } = spelling.exec(text)?.groups ?? {};
    if (!day || !month || !year) return [];
    const reading = `${year.padStart(4, '20')}-${pad(monthNumber(month))}-${pad(day)}`;
    // 03/07/2027 is 3 July to some people and 7 March to others.
    const swaps = /^\d\d? ?\/ ?\d/.test(text) && Number(month) <= 12;
    return swaps ? [reading, `${reading.slice(0, 4)}-${pad(day)}-${pad(month)}`] : [reading];
  });
}

const refused = (message: string) => ({ ok: false, message }) as const;

/**
 * Reads a date as Germans type it: 3.7.27, 03072027, "Samstag, den 3. Juli 2027", and with `today`
 * also "gestern". A weekday must fit its date, since nobody can tell which of the two is the slip.
 */
export function parseDay(typed: string, today?: Day): Parsed<Day> {
  const text = typed
    .replace(/[’‘´`]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ');
  const date = text
    .replace(WEEKDAY, '$1')
    .replace(FILLERS, '')
    .replace(/^[ ,]+|[ ,.]+$/g, '')
    .replace(/[–—]/g, '-');
  const near = NEAR_DAYS.indexOf(date);
  const readings = today && near >= 0 ? [addDays(today, near - 2)] : readingsOf(date);
  if (readings.length === 0) return refused(`Bitte geben Sie Tag, Monat und Jahr ein, ${EXAMPLE}.`);

  const [value, other] = new Set(readings.filter(isDay));
  if (!value) return refused(`Das Datum „${typed.trim()}“ gibt es nicht.`);
  if (other) {
    return refused(
      `Das Datum ist nicht eindeutig. Bitte schreiben Sie es mit Punkten, ${EXAMPLE}.`,
    );
  }
  const named = WEEKDAY.exec(text)?.[2]?.replace('sonnabend', 'sa');
  const weekday = WEEKDAY_NAMES[weekdayOf(value) - 1];
  return named && !weekday?.toLowerCase().startsWith(named)
    ? refused(`Der ${formatDay(value)} ist ein ${weekday}. Bitte prüfen Sie das Datum.`)
    : { ok: true, value };
}
