import { readAmount } from '../../sheets/amount-column';
import { readDay } from '../../sheets/day-column';
import { textOf, type Cell } from '../../sheets/sheet';
import { wordsOf } from '../../sheets/table';
import { countOf } from '../../wishes/number-words';
import { splitPeriod, YEARLESS } from './periods';

const isDate = (cell: Cell) =>
  YEARLESS.test(textOf(cell)) ||
  // Six figures are more often a booking's number than a day.
  (!/^\d{6,7}$/.test(textOf(cell)) &&
    Boolean(readDay(cell, 'dayFirst') ?? readDay(cell, 'monthFirst')));

const matches = (pattern: RegExp) => (cell: Cell) => pattern.test(textOf(cell));

/** Above it, a number under "Anz." is an Anzahlung and no Anzahl. */
const LARGEST_PARTY = 25;
/** A word that stands alone or before what it may count, unlike the one in "und ein Babybett". */
const COUNTING_WORD =
  /^\p{L}+$|(?<!\p{L})\p{L}+(?= (?:erw|pers|gast|gäst|kind|nacht|nächt|adult|child|guest|night))/giu;

/** "zwei Erwachsene, ein Kind" in figures. */
export const inFigures = (cell: Cell): string =>
  textOf(cell).replace(COUNTING_WORD, (word) => String(countOf(wordsOf(word)) || word));

const isCount = (cell: Cell) => /^\d{1,3}(?:[.,]0{1,2})?(?![\d.,:])/.test(inFigures(cell));

/** What a cell must look like to be of that kind. */
export const SHAPES = {
  any: () => true,
  day: isDate,
  period: (cell: Cell) => splitPeriod(textOf(cell)) !== undefined,
  year: matches(/^20\d\d$/),
  count: isCount,
  party: (cell: Cell) => isCount(cell) && parseInt(inFigures(cell), 10) <= LARGEST_PARTY,
  amount: (cell: Cell) =>
    readAmount(cell, ',') !== undefined || /[$£] ?\d|\d [A-Z]{3}$|^[\d.,-]+ ?€/.test(textOf(cell)),
  words: matches(/^[^@]*\p{L}{2}[^@]*$/u),
  email: matches(/\S@\S/),
  phone: matches(/^[+(\d][\d\s()/.-]{6,}/),
  flag: matches(/^(?:\p{L}[\p{L} .]*|[01✓✔☑✅])$/u),
} satisfies Record<string, (cell: Cell) => boolean>;

export type Shape = keyof typeof SHAPES;

/** What people write for "nothing". */
export const isBlank = (cell: Cell | undefined): boolean =>
  /^(?:[-–—/?.]*|n\/a|k\. ?a\.?|null|keine?)$/i.test(textOf(cell));

/** A day or a period that needs no heading to be one, as a bare number would. */
export const isWrittenDate = (cell: Cell): boolean =>
  /\d[./-]|\p{L}{3}/u.test(textOf(cell)) && (SHAPES.day(cell) || SHAPES.period(cell));
