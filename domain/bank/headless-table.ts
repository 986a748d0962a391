import { readDay } from '../sheets/day-column';
import { textOf, type Sheet } from '../sheets/sheet';
import { tableAt, type Table } from '../sheets/table';

const AMOUNT = /^[+-]?[\d.,]{1,15}$/;

/**
 * A statement that is nothing but rows of a day, a text and one amount. With a second figure in a
 * row, or unsigned amounts in two columns, only a heading could say which is a credit.
 */
export function headlessTable(sheet: Sheet): Table | undefined {
  const creditColumns = new Set<number>();
  const rows = [];
  for (const { line, cells } of sheet.rows) {
    const [day = '', text = '', ...rest] = cells;
    const [amount, another] = rest.filter((cell) => AMOUNT.test(textOf(cell)));
    if (amount === undefined || another !== undefined) return undefined;
    if (!readDay(day, 'dayFirst') || !/\p{L}/u.test(textOf(text))) return undefined;
    if (rest.some((cell) => /^[SH]$/.test(textOf(cell)))) return undefined;
    if (!textOf(amount).startsWith('-')) creditColumns.add(rest.indexOf(amount));
    rows.push({ line, cells: [day, text, amount] });
  }
  const header = { line: 0, cells: ['Datum', 'Text', 'Betrag'] };
  return creditColumns.size > 1 ? undefined : tableAt({ ...sheet, rows: [header, ...rows] }, 0);
}
