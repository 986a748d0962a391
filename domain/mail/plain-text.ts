/** Text fit for a header or a file name: no line break, control or direction character. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}

/** The longest beginning of `text` that fits into `bytes` of UTF-8. */
export function cutToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

/**
 * Normalising sorts each run of accents, in quadratic time. Unicode's remedy is an invisible joiner
 * after every thirty.
 */
export function normalised(text: string, form: 'NFC' | 'NFKC' = 'NFC'): string {
  return text.replace(/(?:\p{M}|\uFF9E|\uFF9F){30}/gu, '$&\u034F').normalize(form);
}

const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** One spelling for searching: lower case, umlauts written out, plain dashes, single spaces. */
export function fold(text: string): string {
  return normalised(text, 'NFKC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter)
    .replace(/\p{Cf}/gu, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’´`]/g, "'")
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n');
}

/** A pattern that matches any of the given ones, from the start of a word. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})`);
}
