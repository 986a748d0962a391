import { Refusal } from '../refusal';

/** Trimmed text. Only a workbook has numbers, and its dates come as `YYYY-MM-DD`. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  line: number;
  cells: readonly Cell[];
}

/** Without its empty rows. A CSV file is one sheet with no name. */
export interface Sheet {
  name: string;
  rows: readonly Row[];
}

export const SHEET_LIMITS = { megabytes: 10, rows: 10_000, titleRows: 50 } as const;

export const textOf = (cell: Cell | undefined): string => String(cell ?? '');

export const isFilled = (cell: Cell | undefined): boolean => textOf(cell) !== '';

export const tidyText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200B\u200E\u200F\u202A-\u202E\uFEFF]/g, '')
    .trim();

export const tooManyRows = () =>
  new Refusal(
    'LIMIT',
    `Die Datei hat mehr als ${SHEET_LIMITS.rows.toLocaleString('de-DE')} Zeilen. Bitte teilen Sie sie auf, zum Beispiel nach Jahren.`,
  );

/** Collects the filled rows, and stops the reading as soon as no header could make them few enough. */
export function addRow(rows: Row[], row: Row): void {
  if (!row.cells.some(isFilled)) return;
  if (rows.push(row) > SHEET_LIMITS.rows + SHEET_LIMITS.titleRows) throw tooManyRows();
}
