import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const LINE_BREAK = /[\r\n]+/;
const FOLD = /(?:\r{0,2}\n|\r)[ \t]/g;

/** UTF-16 shows by its byte-order mark, or by the zero byte in its first letter. */
function isUtf16(bytes: Buffer): boolean {
  return (bytes[0] === 0) !== (bytes[1] === 0) || /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
}

/** The unfolded lines of a calendar file, whatever its encoding and line ends. */
export function contentLines(file: Uint8Array): string[] {
  const stored = Buffer.from(file);
  const bytes = isUtf16(stored) ? Buffer.from(iconv.decode(stored, 'utf-16')) : stored;
  // Unfolded before it is decoded, since programs fold in the middle of an umlaut.
  const unfolded = Buffer.from(
    bytes
      .toString('latin1')
      .replace(/^(\xEF\xBB\xBF)+/, '')
      .replace(FOLD, ''),
    'latin1',
  );
  return iconv
    .decode(unfolded, isUtf8(unfolded) ? 'utf-8' : 'windows-1252')
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter(Boolean);
}
