import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { Refusal } from '../refusal';

/** What Excel, banks and portals write. Among all encodings, a short German text passes for Japanese. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'cp1252'];

/** "MŸller", "KŠthe", "Vo§kuhl": the Mac's old encoding. Were it listed, short files from Windows would pass for it. */
const GARBLED_UMLAUT = /[a-zA-Z][ŸŠ][a-z]|[a-z]§[a-z;,"]/;

/** Undefined for what is no text, such as a picture. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  if (!encoding) return undefined;
  // The detector writes "utf-16-le" for the standard's "utf-16le".
  const text = legacyHookDecode(bytes, encoding.replace('16-', '16'));
  if (!encoding.includes('1252') || !GARBLED_UMLAUT.test(text)) return text;
  throw new Refusal(
    'INVALID',
    'Die Umlaute in dieser Datei sind nicht lesbar. Bitte speichern Sie sie als .xlsx oder als „CSV UTF-8“.',
  );
}
