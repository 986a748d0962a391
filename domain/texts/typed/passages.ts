import { readInline, type Inline } from './inline';

export type Passage =
  | { kind: 'paragraph' | 'quote'; text: Inline[] }
  | { kind: 'heading'; level: number; text: Inline[] }
  | { kind: 'list'; isNumbered: boolean; items: { text: Inline[]; below: Passage[] }[] }
  | { kind: 'table'; rows: Inline[][][] }
  | { kind: 'rule' };

/** The passage that begins at a line, and how many lines it takes. */
type Reader = (lines: string[], at: number) => [Passage, number] | undefined;

export const HEADING = /^(#{1,6}) +(?=\S)/;
// "> 7 Nächte" means "more than".
const QUOTE = /^>(?: (?!\d)|$)/;
const ITEM = /^(?:([-*+•])|(\d{1,3})\.) +(?=\S)/;
const INDENTED = /^(?: {2,}|\t)(?=\s*\S)/;
const DATED =
  /^\d+\. +(?:\d|(?:bis|und|[-–]) +\d|(?:Jan|Feb|Mär|Apr|Jun|Jul|Aug|Sept?|Okt|Nov|Dez)\b|Januar|Februar|März|April|Mai\b|Ju[nl]i\b|August|September|Oktober|November|Dezember|Advent|Weihnachts|Stock|Etage|OG\b)/;

function runOf(lines: string[], at: number, belongs: (line: string) => boolean): string[] {
  let end = at;
  while (end < lines.length && belongs(lines[end] ?? '')) end++;
  return lines.slice(at, end);
}

const heading: Reader = (lines, at) => {
  const line = lines[at] ?? '';
  const [mark, hashes = ''] = HEADING.exec(line) ?? [];
  if (!mark) return undefined;
  return [{ kind: 'heading', level: hashes.length, text: readInline(line.slice(mark.length)) }, 1];
};

const quote: Reader = (lines, at) => {
  if (!lines[at]?.startsWith('> ')) return undefined;
  const run = runOf(lines, at, (line) => QUOTE.test(line));
  const text = run.map((line) => line.slice(2)).join('\n');
  return text.trim() ? [{ kind: 'quote', text: readInline(text) }, run.length] : undefined;
};

/** Numbers make a list only where it would show those very numbers, and a lone star is a footnote. */
const list: Reader = (lines, at) => {
  const [mark, sign] = ITEM.exec(lines[at] ?? '') ?? [];
  if (!mark) return undefined;
  const items: { line: string; below: string[] }[] = [];
  let end = at;
  for (;;) {
    const line = lines[end] ?? '';
    const [, nextSign, number] = ITEM.exec(line) ?? [];
    const follows = sign
      ? nextSign === sign
      : Number(number) === items.length + 1 && !DATED.test(line);
    if (!follows) break;
    const below = runOf(lines, end + 1, (next) => INDENTED.test(next));
    items.push({ line, below });
    end += 1 + below.length;
  }
  if (items.length < (sign === '-' || sign === '•' ? 1 : 2)) return undefined;
  const read = items.map(({ line, below }) => {
    const indent = below[0]?.search(/\S/) ?? 0;
    const inner = below.map((next) => next.slice(Math.min(indent, next.search(/\S/))));
    return { text: readInline(line.replace(ITEM, '')), below: readPassages(inner.join('\n')) };
  });
  return [{ kind: 'list', isNumbered: !sign, items: read }, end - at];
};

const table: Reader = (lines, at) => {
  const below = lines[at + 1] ?? '';
  if (!/^[\s|:-]+$/.test(below) || !below.includes('--')) return undefined;
  const run = runOf(lines, at, (line) => line.includes('|'));
  if (run.length < 2) return undefined;
  const cellsOf = (line: string) =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .concat('|')
      .match(/(?:\\\||[^|])*\|/g)
      ?.map((cell) => readInline(cell.slice(0, -1).trim())) ?? [];
  return [{ kind: 'table', rows: run.filter((_, row) => row !== 1).map(cellsOf) }, run.length];
};

const rule: Reader = (lines, at) =>
  /^-{3,}$/.test(lines[at] ?? '') ? [{ kind: 'rule' }, 1] : undefined;

/**
 * The hosts' text in passages. It knows the few marks of Markdown that nobody types by accident;
 * a full parser would renumber dates, swallow stars and take an indented line for code.
 */
export function readPassages(text: string): Passage[] {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const passages: Passage[] = [];
  let plain: string[] = [];
  function endParagraph() {
    if (plain.length > 0) passages.push({ kind: 'paragraph', text: readInline(plain.join('\n')) });
    plain = [];
  }
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? '';
    const readers = [heading, quote, list, table, rule];
    const [passage, length = 1] = readers.map((read) => read(lines, at)).find(Boolean) ?? [];
    if (passage || !line) endParagraph();
    else plain.push(line);
    if (passage) passages.push(passage);
    at += length;
  }
  endParagraph();
  return passages;
}
