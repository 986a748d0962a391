import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { toEuros, type Cents } from '../money/cents';

/** A string is text and stays text. The other kinds are for the spreadsheet to calculate with. */
export type Cell =
  string | number | { cents: Cents } | { day: Day | null | undefined } | null | undefined;

/** Each column's heading, with how to get its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export const CSV_TYPE = 'text/csv;charset=utf-8';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Excel drops the leading zero of a postal code, and turns a long number into 4,91711E+12. */
const DIGITS_THAT_WOULD_CHANGE = /^\s*(0\d+|\d{12,})\s*$/;

function written(cell: Cell): string {
  if (cell == null) return '';
  if (typeof cell === 'string') {
    return FORMULA.test(cell) || DIGITS_THAT_WOULD_CHANGE.test(cell) ? `'${cell}` : cell;
  }
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  if ('cents' in cell) return toEuros(cell.cents).toFixed(2).replace('.', ',');
  return cell.day ? formatDay(cell.day) : '';
}

/** As German Excel opens it by double click: semicolons, decimal commas, and a mark that says UTF-8. */
export function toCsv<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
  const lines = [Object.keys(columns), ...cells].map((line) => line.map(written));
  const text = stringify(lines, {
    delimiter: ';',
    record_delimiter: '\r\n',
    quoted_match: /[\r\n]/,
  });
  return `\uFEFF${text}`;
}
