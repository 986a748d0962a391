import { unzipSync } from 'fflate';
import { Refusal } from '../refusal';
import { readContent, sheetsOf } from '../sheets/read-file';
import { SHEET_LIMITS } from '../sheets/sheet';
import { joinStatements, type Credit, type NumberedCredit } from './credit';
import { tableCredits } from './table-credits';

const XML = /^\s*<(?![\s\S]{0,600}<(?:html|table|Workbook)\b|html|table)/i;
const MT940 = /^:20:.*\s+(?::21:.*\s+)?:25:/m;
/** Excel's and LibreOffice's files are archives too. */
const OF_A_WORKBOOK = ['[Content_Types].xml', 'mimetype'];
const STATEMENT_FILE = /^(?!__MACOSX).*\.(xml|csv|txt|c5[234]|camt\w*)$/i;

/** The statements in an archive, as banks pack one a day; undefined for a workbook. */
function unpack(bytes: Uint8Array): Blob[] | undefined {
  if (bytes[0] !== 'P'.charCodeAt(0)) return undefined;
  const names: string[] = [];
  let room = SHEET_LIMITS.megabytes * 2 ** 20;
  let files;
  try {
    files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        names.push(name) > 0 && STATEMENT_FILE.test(name) && (room -= originalSize) >= 0,
    });
  } catch {
    throw new Refusal(
      'INVALID',
      'Die Datei ist beschädigt. Bitte laden Sie sie noch einmal herunter.',
    );
  }
  if (names.some((name) => OF_A_WORKBOOK.includes(name))) return undefined;
  if (room < 0) {
    throw new Refusal(
      'LIMIT',
      `Entpackt ist die Datei größer als ${SHEET_LIMITS.megabytes} MB. Bitte wählen Sie einen kürzeren Zeitraum.`,
    );
  }
  const statements = Object.values(files).map((file) => new Blob([new Uint8Array(file)]));
  if (statements.length > 0) return statements;
  throw new Refusal('INVALID', 'Die ZIP-Datei enthält keinen Kontoauszug als CSV oder CAMT.');
}

async function creditsIn(content: string | Uint8Array): Promise<Credit[]> {
  if (typeof content === 'string' && XML.test(content)) {
    return (await import('./camt-credits')).camtCredits(content);
  }
  if (typeof content === 'string' && MT940.test(content)) {
    throw new Refusal(
      'INVALID',
      'Das ist das Format MT940. Bitte wählen Sie bei Ihrer Bank CSV oder CAMT.',
    );
  }
  return tableCredits(await sheetsOf(content));
}

/** The booked credits of a CSV, Excel or CAMT file, or of a ZIP file of such, in their order. */
export async function readStatement(file: Blob): Promise<NumberedCredit[]> {
  const content = await readContent(file);
  const packed = typeof content === 'string' ? undefined : unpack(content);
  const contents = packed ? await Promise.all(packed.map(readContent)) : [content];
  return joinStatements(await Promise.all(contents.map(creditsIn)));
}
