import { SHEET_LIMITS, textOf, tooManyRows, type Cell, type Row, type Sheet } from './sheet';

export interface Table {
  /** The rows above the header. */
  titles: readonly Row[];
  headings: readonly string[];
  rows: readonly Row[];
}

/** Lower-case words without accents, for comparing: "Gäste-Name(n)" and "GaesteName n" are the same. */
export const wordsOf = (cell: Cell | undefined): string =>
  textOf(cell)
    .replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => ({ ä: 'ae', ö: 'oe', ü: 'ue' })[letter] ?? 'ss')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[%€#]/g, ' $& ')
    .replace(/[^\p{L}\p{N}%€#]+/gu, ' ')
    .trim();

const wordsOfRow = ({ cells }: Row) => cells.map(wordsOf).join('|').replace(/\|+$/, '');

/** The table under the row at `index`, without repetitions of its header. */
export function tableAt({ rows }: Sheet, index: number): Table {
  const header = rows[index] ?? { line: 0, cells: [] };
  const [start, words] = [wordsOf(header.cells[0]), wordsOfRow(header)];
  const below = rows
    .slice(index + 1)
    .filter((row) => wordsOf(row.cells[0]) !== start || wordsOfRow(row) !== words);
  if (below.length > SHEET_LIMITS.rows) throw tooManyRows();
  return {
    titles: rows.slice(0, Math.max(index, 0)),
    headings: header.cells.map(textOf),
    rows: below,
  };
}

/**
 * The header is the first of the top rows with the most meanings; a title has one or two.
 * `meaningOf` gets a heading's `wordsOf`, and answers undefined for one that it does not know.
 */
export function findTable(
  sheet: Sheet,
  meaningOf: (words: string) => string | undefined,
): Table | undefined {
  const counts = sheet.rows.slice(0, SHEET_LIMITS.titleRows).map(({ cells }) => {
    const meanings = cells.map((cell) => meaningOf(wordsOf(cell)));
    return new Set(meanings.filter(Boolean)).size;
  });
  const most = Math.max(0, ...counts);
  return most > 0 ? tableAt(sheet, counts.indexOf(most)) : undefined;
}

export const columnOf = ({ rows }: Pick<Table, 'rows'>, column: number): Cell[] =>
  rows.map(({ cells }) => cells[column] ?? '');

/** A column read as a whole: a value for each cell that has one, or a cell that can be read in two ways. */
export type ReadColumn<Value> =
  { ambiguous: false; values: (Value | undefined)[] } | { ambiguous: true; example: string };
