import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

// The parser decodes whatever is labelled truly, Latin-1 as Windows-1252 included. What is left
// is text with no label or a false one. A statistical detector reads "Grüße" as Shift JIS.

export const FALLBACK_CHARSET = 'windows-1252';

export const decodeUnlabelled = (bytes: Buffer): string =>
  iconv.decode(bytes, isUtf8(bytes) ? 'utf-8' : FALLBACK_CHARSET);

/** Text that was not UTF-8 at all has replacement marks and no other special character. */
export const wasMisreadAsUtf8 = (text: string): boolean =>
  text.includes('\uFFFD') && !/[\u00A1-\uFFFC]/.test(text);

export function relabelCharsets(raw: Buffer): Buffer {
  const label = /\bcharset ?= ?("?)(?:(?:us-)?ascii|utf-?8)\1/gi;
  return Buffer.from(
    raw.toString('latin1').replace(label, `charset=${FALLBACK_CHARSET}`),
    'latin1',
  );
}

/** Restores the umlauts of UTF-8 that was labelled Latin-1. */
export function repairText(text: string): string {
  if (!/Ã[¤¶¼Ÿ„–œ©]/.test(text)) return text;
  const bytes = iconv.encode(text, FALLBACK_CHARSET);
  return iconv.decode(bytes, FALLBACK_CHARSET) === text ? decodeUnlabelled(bytes) : text;
}
