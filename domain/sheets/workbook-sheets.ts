import { read, SSF, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { makeDay } from '../days/day';
import { Refusal } from '../refusal';
import {
  addRow,
  SHEET_LIMITS,
  tidyText,
  tooManyRows,
  type Cell,
  type Row,
  type Sheet,
} from './sheet';

/** Room for an empty row after each filled one. The library reads no further. */
const ROWS_READ = 2 * (SHEET_LIMITS.rows + SHEET_LIMITS.titleRows);

const formats = SSF as {
  is_date(format: string): boolean;
  parse_date_code(
    serial: number,
    options: { date1904: boolean },
  ): { y: number; m: number; d: number } | null;
};

function cellOf(cell: CellObject | undefined, date1904: boolean): Cell {
  const { v: value, w: shown = '', z: format = '' } = cell ?? {};
  if (typeof value === 'string') return tidyText(value.replace(/\r\n?/g, '\n'));
  if (typeof value === 'boolean') return value ? 'WAHR' : 'FALSCH';
  if (typeof value !== 'number' || cell?.t === 'e') return shown;
  if (formats.is_date(String(format))) {
    const date = value >= 1 && formats.parse_date_code(value, { date1904 });
    return date ? makeDay(date.y, date.m, date.d) : shown;
  }
  // The number alone would lose a postal code's zero, or turn 12 % into 0.12.
  return /^00+$|%/.test(String(format)) ? shown : value;
}

function rowsOf(sheet: WorkSheet | undefined, date1904: boolean): Row[] {
  const rows: Row[] = [];
  // Both levels have holes where a sheet is empty.
  sheet?.['!data']?.forEach((cells: CellObject[], index: number) => {
    addRow(rows, { line: index + 1, cells: Array.from(cells, (cell) => cellOf(cell, date1904)) });
  });
  if ((rows.at(-1)?.line ?? 0) > ROWS_READ - SHEET_LIMITS.titleRows) throw tooManyRows();
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return rows.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length: width }, (_, column) => cells[column] ?? ''),
  }));
}

function open(content: Uint8Array | string): WorkBook {
  try {
    const type = typeof content === 'string' ? 'string' : 'array';
    return read(content, { type, dense: true, raw: true, cellNF: true, sheetRows: ROWS_READ });
  } catch (error) {
    throw new Refusal(
      'INVALID',
      /password|encrypt/i.test(String(error))
        ? 'Die Datei ist mit einem Kennwort geschützt. Bitte speichern Sie eine Kopie ohne Kennwort.'
        : 'Die Datei ist beschädigt oder keine Tabelle. Bitte speichern Sie sie als .xlsx oder CSV.',
    );
  }
}

/** The visible sheets of a workbook, or the tables of a web page that was saved as ".xls". */
export function workbookSheets(content: Uint8Array | string): Sheet[] {
  const { SheetNames, Sheets, Workbook } = open(content);
  const date1904 = Boolean(Workbook?.WBProps?.date1904);
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden).map((name) => ({
    name,
    rows: rowsOf(Sheets[name], date1904),
  }));
}
