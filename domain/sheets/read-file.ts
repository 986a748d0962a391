import { Refusal } from '../refusal';
import { SHEET_LIMITS, type Sheet } from './sheet';

// The libraries are large, so each is loaded when a file needs it.

/** How a zip archive (.xlsx, .ods) and a compound file (.xls) begin. A file's name proves nothing. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** The text of a text file, or the bytes of a workbook. */
export async function readContent(file: Blob): Promise<string | Uint8Array> {
  if (file.size > SHEET_LIMITS.megabytes * 2 ** 20) {
    throw new Refusal(
      'LIMIT',
      `Die Datei ist größer als ${SHEET_LIMITS.megabytes} MB. Bitte teilen Sie sie auf, zum Beispiel nach Jahren.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (WORKBOOK_SIGNATURES.some((start) => start.every((byte, at) => bytes[at] === byte))) {
    return bytes;
  }
  const text = (await import('./decode-text')).decodeText(bytes);
  if (text === undefined || text.startsWith('%PDF')) {
    throw new Refusal(
      'INVALID',
      'Diese Datei ist keine Tabelle. Bitte wählen Sie eine CSV- oder Excel-Datei.',
    );
  }
  return text;
}

/** Every sheet that has content; at least one. */
export async function sheetsOf(content: string | Uint8Array): Promise<Sheet[]> {
  const sheets =
    typeof content === 'string' && !/^\s*</.test(content)
      ? [{ name: '', rows: (await import('./csv-rows')).csvRows(content) }]
      : (await import('./workbook-sheets')).workbookSheets(content);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Refusal('INVALID', 'Die Datei ist leer.');
  return filled;
}

export const readSheets = async (file: Blob): Promise<Sheet[]> => sheetsOf(await readContent(file));
