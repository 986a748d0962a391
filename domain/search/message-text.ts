import { holdsWords, inAllSpellings, type Words } from './spellings';

interface Message {
  /** Only mails have one. */
  searchText?: string | null;
  subject?: string | null;
  content: string;
}

/** All three fields are stored with their secrets masked, so no search can tell one. */
export const messageTextOf = ({ searchText, subject, content }: Message): string =>
  inAllSpellings(searchText ?? `${subject ?? ''} ${content}`);

const WORDS_BEFORE = 5;
const EXCERPT_LENGTH = 140;

/** The place where one of the words first occurs, or else the beginning. */
export function excerptOf(content: string, words: Words): string {
  const parts = content.trim().split(/\s+/);
  const found = parts.findIndex((part) => holdsWords(inAllSpellings(part), [words.flat()]));
  const start = Math.max(0, found - WORDS_BEFORE);
  const signs = [...parts.slice(start, start + EXCERPT_LENGTH).join(' ')];
  const end = signs.length > EXCERPT_LENGTH ? ' …' : '';
  return `${start > 0 ? '… ' : ''}${signs.slice(0, EXCERPT_LENGTH).join('')}${end}`;
}
