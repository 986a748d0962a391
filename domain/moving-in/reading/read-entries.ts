import type { BookingSource } from '../../bookings/booking-values';
import { fullName } from '../../contacts/full-name';
import { toCents, toEuros } from '../../money/cents';
import { Refusal } from '../../refusal';
import { isFilled, textOf, type Row } from '../../sheets/sheet';
import { columnOf, wordsOf, type Table } from '../../sheets/table';
import { isReadable, type Entry, type FileStay } from '../entry';
import { datesKey } from '../on-record';
import { NAME_FIELDS, type Field, type Mapping } from './fields';
import type { StayCells } from './periods';
import { nameOf, readGuest } from './read-guest';
import { isReference, readStay, stayCells } from './read-stay';
import { RowReader } from './row-reader';
import { SHAPES } from './shapes';
import { spellingOf, type Answers, type Question } from './spelling';
import { isBookkeeping, isClosure, isSum } from './wordings';

export interface Reading {
  /** Without dates, a file is a list of guests. */
  hasStays: boolean;
  entries: Entry[];
  /** Sums, subheadings and lines of an account. */
  skippedLines: number[];
  /** While one is unanswered, the entries are a guess. */
  questions: Question[];
}

const hasAny = (mapping: Mapping, ...fields: Field[]) =>
  fields.some((field) => mapping.includes(field));

/** Why the columns, as they are assigned, give no import. */
export function mappingProblem(mapping: Mapping): string | undefined {
  if (!hasAny(mapping, ...NAME_FIELDS)) {
    return 'Es fehlt eine Spalte mit dem Namen des Gastes.';
  }
  if (hasAny(mapping, 'period')) return undefined;
  if (hasAny(mapping, 'checkOut') && !hasAny(mapping, 'checkIn'))
    return 'Es fehlt eine Spalte mit der Anreise.';
  const lacksEnd = hasAny(mapping, 'checkIn') && !hasAny(mapping, 'checkOut', 'nights');
  return lacksEnd ? 'Es fehlt eine Spalte mit der Abreise oder den Nächten.' : undefined;
}

/** The one year that a text names. "Stand: 12.12.2026" names a day. */
function yearIn(text: string): number | undefined {
  const years = new Set(text.match(/(?<![\d.])20\d\d(?!\d|-\d\d-)/g));
  return years.size === 1 ? Number([...years][0]) : undefined;
}

const rowText = ({ cells }: Row) => cells.map(textOf).join(' ');

function isFiller(row: RowReader, stay: StayCells | undefined, name: string): boolean {
  const { cells } = row.row;
  if (isBookkeeping(row.words('kind'))) return true;
  if (stay && (SHAPES.day(stay.from) || SHAPES.day(stay.to))) return false;
  if (cells.some((cell) => isSum(wordsOf(cell)))) return true;
  if (!stay) return !name && !row.text('email') && !row.text('phone');
  return cells.filter(isFilled).length === 1 || (!name && stay.from === '');
}

/** As a name, "Block" is a guest. */
const closesDays = (row: RowReader) =>
  NAME_FIELDS.some((field) => isClosure(row.words(field))) ||
  (['status', 'kind', 'source'] as const)
    .map((field) => row.words(field))
    .some((words) => words === 'block' || isClosure(words));

function readEntry(row: RowReader, cells: StayCells | undefined, table: Table): Entry | undefined {
  const { line } = row.row;
  const name = nameOf(row);
  if (isFiller(row, cells, name.lastName)) return undefined;
  try {
    if (row.row.cells.slice(table.headings.length).some(isFilled)) {
      throw new Refusal(
        'INVALID',
        'Die Zeile hat mehr Spalten als die Überschrift. Steht ein Trennzeichen im Text?',
      );
    }
    if (cells && closesDays(row)) {
      throw new Refusal(
        'INVALID',
        'Das ist kein Gast. Bitte tragen Sie die Tage als Sperrzeit ein.',
      );
    }
    const [stay, stayHints = []] = cells ? readStay(row, cells) : [];
    // Its nights must be held even so.
    const named = stay && !name.lastName ? { ...name, lastName: fullName({}) } : name;
    const [guest, hints] = readGuest(row, named, !stay);
    return {
      line,
      guest,
      guestKey: row.text('guestKey') || undefined,
      stay,
      hints: [...stayHints, ...hints],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { line, name: fullName(name), problem: error.message };
  }
}

function addInstalment(stay: FileStay, instalment: FileStay): void {
  for (const field of ['price', 'commission'] as const) {
    if (instalment[field] != null)
      stay[field] = toEuros(toCents(stay[field]) + toCents(instalment[field]));
  }
}

/** `origin` is the name of the sheet or file, which may hold the year that its dates lack. */
export function readEntries(
  table: Table,
  mapping: Mapping,
  origin: string,
  answers: Answers = {},
): Reading {
  const hasStays = hasAny(mapping, 'checkIn', 'period');
  let year = table.titles.map(rowText).map(yearIn).findLast(Boolean) ?? yearIn(origin);
  const stays = table.rows.map((row) => {
    if (row.cells.filter(isFilled).length === 1) year = yearIn(rowText(row)) ?? year;
    return stayCells(new RowReader(row, mapping), year);
  });
  const { questions, ...spelling } = spellingOf(table, mapping, stays, answers);

  const reading: Reading = { hasStays, entries: [], skippedLines: [], questions };
  const booked = new Map<string, FileStay>();
  for (const [index, cells] of table.rows.entries()) {
    const row = new RowReader(cells, mapping, spelling);
    const entry = readEntry(row, hasStays ? stays[index] : undefined, table);
    const stay = entry && isReadable(entry) ? entry.stay : undefined;
    // An account of earnings has a long stay once for each of its payouts.
    const key =
      stay &&
      row.has('kind') &&
      isReference(row.text('reference')) &&
      `${row.text('reference')}/${datesKey(stay)}`;
    const first = key ? booked.get(key) : undefined;
    if (stay && first) addInstalment(first, stay);
    else if (stay && key) booked.set(key, stay);
    if (entry && !first) reading.entries.push(entry);
    else reading.skippedLines.push(cells.line);
  }
  return reading;
}

/** A portal's own export has no column for the source, but shows it in its numbers or its name. */
export function likelySource(table: Table, mapping: Mapping, origin: string): BookingSource {
  if (mapping.includes('source')) return 'DIRECT';
  const references = columnOf(table, mapping.indexOf('reference')).filter(isFilled).map(textOf);
  const allAre = (pattern: RegExp) =>
    references.length > 0 && references.every((text) => pattern.test(text));
  const words = wordsOf([origin, ...table.titles.map(rowText)].join(' '));
  if (allAre(/^HM\w{8}$/i) || /airbnb/.test(words)) return 'AIRBNB';
  return allAre(/^\d{10}$/) || /booking com/.test(words) ? 'BOOKING_COM' : 'DIRECT';
}
