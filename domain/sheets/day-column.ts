import { berlinDay } from '../days/berlin-time';
import { addDays, isDay, type Day } from '../days/day';
import { parseDay } from '../days/parse-day';
import { textOf, type Cell } from './sheet';
import type { ReadColumn } from './table';

/** Of 03/07/2027 and 03-07-2027. With dots the day always comes first. */
export type DayOrder = 'dayFirst' | 'monthFirst';

const EITHER_ORDER = /^(\d\d?) ?[/-] ?(\d\d?) ?[/-] ?(\d{4}|\d\d)$/;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)$/;
const TIME = /(?:[ ,]+|(?<=\d)t)(?:um |ab |bis |at )?\d\d?(?::\d\d[\d:.]*| uhr).*$/;
const ENGLISH_WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[., ]*/;
const MONTH_THEN_DAY = /^(\p{L}{3,})[. -]*(\d\d?)[, -]+(\d{4}|\d\d)$/u;
const MONTHS_IN_GERMAN = { mar: 'mär', may: 'mai', oct: 'okt', dec: 'dez' };
const MONTH_NAME = /(?<!\p{L})(jan|feb|mar|may|jun|jul|oct|dec)\p{L}*/u;
/** Excel counts days from here, and shows the count where a cell has lost its format. */
const EXCEL_EPOCH = '1899-12-30';
const EXCEL_COUNT = /^[3-6]\d{4}(?=[.,]\d+$|$)/;

const dateIn = (cell: Cell) =>
  textOf(cell).slice(0, 60).toLowerCase().replace(/\s+/g, ' ').replace(TIME, '');

const inGerman = (date: string) =>
  date
    .replace(ENGLISH_WEEKDAY, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b(?: of)?/, '')
    .replace(MONTH_THEN_DAY, '$2 $1 $3')
    .replace(
      MONTH_NAME,
      (_, short: string) => ({ [short]: short, ...MONTHS_IN_GERMAN })[short] ?? '',
    );

export function readDay(cell: Cell, order: DayOrder): Day | undefined {
  if (isDay(cell)) return cell;
  const text = textOf(cell);
  if (INSTANT.test(text) && Date.parse(text)) return berlinDay(new Date(text).toISOString());
  const [count] = EXCEL_COUNT.exec(text) ?? [];
  if (count) return addDays(EXCEL_EPOCH, Number(count));
  const dotted = order === 'dayFirst' ? '$1.$2.$3' : '$2.$1.$3';
  const parsed = parseDay(inGerman(dateIn(cell).replace(EITHER_ORDER, dotted)));
  return parsed.ok ? parsed.value : undefined;
}

/** The order that some cell proves, as 28/07/2027 does, unless another proves the opposite. */
export function dayOrderOf(cells: readonly Cell[]): DayOrder | undefined {
  const parts = cells.map((cell) => EITHER_ORDER.exec(dateIn(cell)) ?? []);
  const dayFirst = parts.some(([, a, b]) => Number(a) > 12 && Number(b) <= 12);
  const monthFirst = parts.some(([, a, b]) => Number(b) > 12 && Number(a) <= 12);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'dayFirst' : 'monthFirst';
}

/** `otherwise` is what the caller knows or was told. It counts where the column proves no order. */
export function readDayColumn(cells: readonly Cell[], otherwise?: DayOrder): ReadColumn<Day> {
  const order = dayOrderOf(cells) ?? otherwise;
  if (order) return { ambiguous: false, values: cells.map((cell) => readDay(cell, order)) };
  const readings = cells.map((cell) => {
    const day = readDay(cell, 'dayFirst');
    return {
      cell,
      day,
      other: EITHER_ORDER.test(dateIn(cell)) ? readDay(cell, 'monthFirst') : day,
    };
  });
  const doubtful = readings.find(({ day, other }) => day && other && day !== other);
  return doubtful
    ? { ambiguous: true, example: textOf(doubtful.cell) }
    : { ambiguous: false, values: readings.map(({ day, other }) => day ?? other) };
}
