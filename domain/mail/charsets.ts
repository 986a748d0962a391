import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** What mail programs mean when they name no charset, a wrong one, or Latin-1. */
export const FALLBACK_CHARSET = 'windows-1252';

/** Headers may hold raw UTF-8; old programs put raw Windows-1252 there. */
export function headersAsUtf8(head: Buffer): Buffer {
  return isUtf8(head) ? head : Buffer.from(iconv.decode(head, FALLBACK_CHARSET));
}

/** Text that was not UTF-8 at all has replacement marks and no other special character. */
export function wasMisreadAsUtf8(text: string): boolean {
  return text.includes('\uFFFD') && !/[\u00A1-\uFFFC]/.test(text);
}

export function relabelCharsets(raw: Buffer): Buffer {
  const label = /\bcharset ?= ?("?)(?:(?:us-)?ascii|utf-?8)\1/gi;
  return Buffer.from(
    raw.toString('latin1').replace(label, `charset=${FALLBACK_CHARSET}`),
    'latin1',
  );
}

/** Restores € and „“ in text labelled Latin-1, and umlauts in UTF-8 that was labelled so. */
export function repairText(text: string): string {
  const restored = text.replace(/[\u0080-\u009F]/g, (control) =>
    iconv.decode(Buffer.from(control, 'latin1'), FALLBACK_CHARSET),
  );
  if (!/Ã[¤¶¼Ÿ„–œ©]/.test(restored)) return restored;
  const bytes = iconv.encode(restored, FALLBACK_CHARSET);
  const lossless = iconv.decode(bytes, FALLBACK_CHARSET) === restored;
  return lossless && isUtf8(bytes) ? bytes.toString() : restored;
}
