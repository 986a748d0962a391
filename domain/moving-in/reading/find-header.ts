import { textOf, type Cell, type Row, type Sheet } from '../../sheets/sheet';
import { findTable, tableAt, wordsOf, type Table } from '../../sheets/table';
import { meaningsOf } from './headings';
import { isBlank, isWrittenDate, SHAPES } from './shapes';

const meaningOf = (words: string) => meaningsOf(words)[0]?.field;
const countKnown = (cells: readonly Cell[]) =>
  cells.filter((cell) => meaningOf(wordsOf(cell))).length;
const isWide = (row: Row | undefined) =>
  (row?.cells.filter((cell) => !isBlank(cell)).length ?? 0) > 1;
const isData = (cells: readonly Cell[]) =>
  cells.some((cell) => isWrittenDate(cell) || SHAPES.email(cell));

/** A header of two rows has its groups above: "Betrag" over "brutto". A group's word helps a heading without meaning. */
function withGroups(table: Table): Table {
  const groups = table.titles.at(-1)?.cells ?? [];
  if (countKnown(groups) < 2) return table;
  const headings = table.headings.map((heading, at) =>
    meaningOf(wordsOf(heading)) ? heading : `${textOf(groups[at])} ${heading}`.trim(),
  );
  return { ...table, headings };
}

function withoutHeader(sheet: Sheet, first: number): Table {
  const { rows } = tableAt({ ...sheet, rows: sheet.rows.slice(first) }, -1);
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return { titles: sheet.rows.slice(0, first), headings: Array<string>(width).fill(''), rows };
}

/** The table under the row with the most known headings; without one, from the first row with a date. */
export function tableIn(sheet: Sheet): Table {
  const named = findTable(sheet, meaningOf);
  const first = sheet.rows.findIndex((row) => isWide(row) && isData(row.cells));
  if (named && !isData(named.headings) && (first < 0 || countKnown(named.headings) > 1)) {
    return withGroups(named);
  }
  return isWide(sheet.rows[first - 1])
    ? tableAt(sheet, first - 1)
    : withoutHeader(sheet, Math.max(0, first));
}
