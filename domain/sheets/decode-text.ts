import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** What Excel, banks and portals write. Among all encodings, a short German text passes for Japanese. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'cp1252'];

/** Undefined for what is no text, such as a picture. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
  });
  // The detector writes "utf-16-le" for the standard's "utf-16le".
  return encoding ? legacyHookDecode(bytes, encoding.replace('16-', '16')) : undefined;
}
