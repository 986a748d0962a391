const SPELLED_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };
/** Letters that Unicode does not split into a base letter and a mark. */
const BASE_LETTERS: Record<string, string> = { ß: 'ss', ł: 'l', ø: 'o', ı: 'i', đ: 'd', æ: 'ae' };

const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/\p{M}|['’`´]/gu, '')
    .replace(/[ßłøıđæ]/g, (letter) => BASE_LETTERS[letter] ?? letter);

/** "Müller" as "muller" and "mueller". */
export function spellings(text: string): [plain: string, spelledOut: string] {
  const lower = text.replace(/´/g, '').normalize('NFKC').toLowerCase();
  const spelledOut = lower.replace(/[äöüøå]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  const base = plain(lower);
  return [base, spelledOut === lower ? base : plain(spelledOut)];
}

/** A text in each spelling that someone may search it by. "Mueller" is "muller" too. */
export function inAllSpellings(text: string): string {
  const [base, spelledOut] = spellings(text);
  return [...new Set([base, spelledOut, base.replace(/([aou])e/g, '$1')])].join(' ');
}

/** The words of a search, each in its spellings. */
export type Words = readonly (readonly string[])[];

export const wordsOf = (typed: string): Words =>
  typed
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => [...new Set(spellings(word))]);

/** Every word must occur, in any order. */
export const holdsWords = (spelledText: string, words: Words): boolean =>
  words.every((forms) => forms.some((form) => spelledText.includes(form)));
