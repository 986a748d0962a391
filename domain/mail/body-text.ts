import { fold } from './plain-text';

const COMPARED_CHARACTERS = 30_000;
const COMPARED_LINES = 600;

/** A plain part spells out the addresses that HTML hides behind its links. */
const wordsOf = (text: string): string[] =>
  fold(text.slice(0, COMPARED_CHARACTERS))
    .replace(/(?:https?:\/\/|mailto:|cid:)\S+/g, ' ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The lines of `text` that say something which `other` does not, however each is wrapped. */
function linesMissingFrom(other: string, text: string): string[] {
  const otherWords = wordsOf(other);
  const [known, joined] = [new Set(otherWords), otherWords.join('')];
  return text
    .slice(0, COMPARED_CHARACTERS / 2)
    .split('\n', COMPARED_LINES)
    .filter((line) => {
      const words = wordsOf(line);
      const unknown = words.filter((word) => !known.has(word));
      return unknown.length * 3 > words.length && !joined.includes(words.join(''));
    });
}

/**
 * The plain part, as long as it says what the HTML says. Where it is only a placeholder or a
 * footer, the HTML comes first, since that is what the sender saw.
 */
export function bodyText(plain: string, fromHtml: string): string {
  if (!plain) return fromHtml;
  if (!fromHtml || linesMissingFrom(plain, fromHtml).length === 0) return plain;
  return `${fromHtml}\n\n${linesMissingFrom(fromHtml, plain).join('\n')}`.trim();
}
