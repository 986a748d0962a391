import type { Words } from './spellings';

// A Bloom filter over every run of four letters in some texts. It may pass a word that none of
// them holds, but never holds back one that they do, so a search can skip them unread.

const RUN = 4;
const BITS_PER_RUN = 6;
/** Well within a record's 400 kB, as base64 too. */
const MOST_BYTES = 150_000;

/** FNV-1a. Stored sieves rest on it. */
function hashAt(word: string, start: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < start + RUN; at++)
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const hashesOf = (word: string): number[] =>
  Array.from({ length: word.length - RUN + 1 }, (_, start) => hashAt(word, start));

const placesOf = (hash: number, { length }: Uint8Array): number[] =>
  [hash, Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 0].map((bit) => bit % (length * 8));

/** Of texts that are in all their spellings. */
export function sieveOf(spelledTexts: readonly string[]): Uint8Array {
  const words = new Set(spelledTexts.flatMap((text) => text.split(/\s+/)));
  const hashes = new Set([...words].flatMap(hashesOf));
  const sieve = new Uint8Array(Math.min(MOST_BYTES, 1 + ((hashes.size * BITS_PER_RUN) >> 3)));
  for (const hash of hashes) {
    for (const bit of placesOf(hash, sieve))
      sieve[bit >> 3] = (sieve[bit >> 3] ?? 0) | (1 << (bit & 7));
  }
  return sieve;
}

export function mayHold(sieve: Uint8Array, words: Words): boolean {
  const isSet = (bit: number) => ((sieve[bit >> 3] ?? 0) & (1 << (bit & 7))) !== 0;
  const passes = (form: string) =>
    form
      .split(/\s+/)
      .flatMap(hashesOf)
      .every((hash) => placesOf(hash, sieve).every(isSet));
  return words.every((forms) => forms.some(passes));
}

/** Milliseconds since 1970, both ends included. */
export interface TimeSpan {
  from: number;
  to: number;
}

/** What is left of `whole` without the `skipped` spans, the latest first. */
export function spansLeft(whole: TimeSpan, skipped: readonly TimeSpan[]): TimeSpan[] {
  const left: TimeSpan[] = [];
  let { to } = whole;
  for (const span of [...skipped].sort((a, b) => b.to - a.to)) {
    left.push({ from: Math.max(whole.from, span.to + 1), to });
    to = Math.min(to, span.from - 1);
  }
  return [...left, { from: whole.from, to }].filter((span) => span.from <= span.to);
}
