import { yearOf, type Day } from '../days/day';
import { MONTH, monthNumber, type DateMention } from './date-mentions';
import type { DateContext } from './resolve-dates';

/** A date in a masked text, with the words of its sentence before and after it. */
export interface Place {
  date: DateMention;
  start: number;
  end: number;
  before: string;
  after: string;
}

export const SENTENCE_END =
  /(?<!\b(?:ca|bzw|evtl|ggf|inkl|einschl|erw|pers|fam|max))[.!?](?=\s|$)|\n\n|\n(?=[^\n:{]{1,25}:)/;
/** How far from a date its words are looked for. */
export const REACH = 160;

const ANY_MONTH = new RegExp(`\\b${MONTH}`);
const IN_MONTH = new RegExp(`(?<=\\b(?:im|in|fuer) )${MONTH}`);
const FOR_YEAR = new RegExp(
  `(?:\\b(?:fuer|for|in|jahr|saison|sommer|summer|herbst|fruehjahr|ostern|pfingsten|anfrage|${MONTH})|urlaub|ferien) (20\\d\\d)\\b`,
);
const NEXT_YEAR = /\b(?:naechste[ns]|kommende[ns]) jahr|next year|volgend jaar/;
const THIS_YEAR = /\bdiese[sm] jahr|this year|dit jaar/;

export function placesIn(masked: string, dates: DateMention[]): Place[] {
  return [...masked.matchAll(/\{(\d+)\}/g)].map(({ 0: token, 1: number, index: start }) => {
    const end = start + token.length;
    const before = masked
      .slice(Math.max(0, start - REACH), start)
      .split(SENTENCE_END)
      .at(-1);
    const after = masked.slice(end, end + REACH).split(SENTENCE_END)[0];
    const flat = (text = '') => text.replaceAll('\n', ' ');
    return {
      date: dates[Number(number)] ?? {},
      start,
      end,
      before: flat(before),
      after: flat(after),
    };
  });
}

/** The month and year that a date may borrow: from its sentence first, then from the whole text. */
export function contextOf(place: Place, all: Place[], masked: string, today: Day): DateContext {
  const { before, after, start, end } = place;
  const sentence = `${before} ${after}`;
  const neighbours = all
    .filter((other) => other.start >= start - before.length && other.end <= end + after.length)
    .sort((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start))
    .map(({ date }) => date);
  const month = ANY_MONTH.exec(sentence) ?? IN_MONTH.exec(masked);
  const year = /\b(20\d\d)\b/.exec(sentence) ?? FOR_YEAR.exec(masked);
  const leadUp = masked.slice(Math.max(0, start - 2 * REACH), start).split(THIS_YEAR);
  const nextYear = NEXT_YEAR.test(`${leadUp.at(-1)} ${after.split(/[{,]| und /)[0]}`);
  return {
    today,
    month: month ? monthNumber(month[0]) : neighbours.find((date) => date.month)?.month,
    year: nextYear
      ? yearOf(today) + 1
      : Number(year?.[1]) || neighbours.find((date) => date.year)?.year,
  };
}
