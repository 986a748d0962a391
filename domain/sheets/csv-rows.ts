import { CsvError, parse, type Options } from 'csv-parse/browser/esm/sync';
import { Refusal } from '../refusal';
import { addRow, tidyText, type Row } from './sheet';

const SEPARATORS = [';', '\t', ',', '|'];
const SAMPLE_LENGTH = 20_000;

const LENIENT = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
} satisfies Options;

/**
 * The one that gives the most cells with no sign of another separator in them. Counting separators
 * would not do: title rows have none, and "Müller, Jörg;665,00" has more commas than semicolons.
 */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const cleanCells = (delimiter: string) =>
    parse(sample, { ...LENIENT, delimiter, skip_records_with_error: true })
      .flat()
      .filter((cell) => /^[^;\t|"]+$/.test(cell)).length;
  const counts = SEPARATORS.map(cleanCells);
  return SEPARATORS[counts.indexOf(Math.max(...counts))] ?? ';';
}

/** `'0171` and `="0171"` are how a CSV file tells Excel that a cell is text. */
const unescaped = (cell: string) =>
  cell.replace(/^'(?=\s*[=+\-@＝＋－＠\d]|[\t\r\n])/, '').replace(/^="(.*)"$/, '$1');

/** German Excel puts each line of a file with commas into one cell, and saves that cell in quotes. */
const unwrapped = (text: string) =>
  text.replace(/^"((?:[^"\r\n]|""){1,5000})";*$/gm, (line, cell: string) =>
    cell.split(',').length > 4 ? cell.replaceAll('""', '"') : line,
  );

export function csvRows(saved: string): Row[] {
  const text = unwrapped(saved);
  const rows: Row[] = [];
  const delimiter = separatorOf(text);
  let line = 0;
  const openQuote = () =>
    new Refusal(
      'INVALID',
      `In Zeile ${line + 1} wird ein Anführungszeichen nicht geschlossen. Vielleicht ist die Datei unvollständig.`,
    );
  const keep = (record: string[]) => {
    // A stray quote that a later row happens to close would join one payer to another's amount.
    const holdsRow = (cell: string) =>
      /^".*[\r\n]/.test(cell) && cell.split(delimiter).length >= record.length;
    if (record.some(holdsRow)) throw openQuote();
    line += 1;
    const cells = record.map((cell) => tidyText(unescaped(cell).replace(/\r\n?/g, '\n')));
    addRow(rows, { line, cells });
    return null;
  };
  try {
    parse(text, { ...LENIENT, delimiter, on_record: keep });
  } catch (error) {
    throw error instanceof CsvError ? openQuote() : error;
  }
  return rows;
}
