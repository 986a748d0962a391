import { addDays, dayOfMonth, monthOf, yearOf, type Day } from '../days/day';
import { HOLIDAY, nextWeekday, WEEKDAY, weekdayNumber } from './named-days';
import { ORDINAL_STEM, ordinalOf } from './number-words';

/** As much of a date as the writer gave. */
export interface DateMention {
  day?: number;
  month?: number;
  year?: number;
  holiday?: string;
  /** 1 is Monday. */
  weekday?: number;
  /** Written with slashes, so day and month may be in American order. */
  slashed?: boolean;
}

const MONTHS = [
  'januar|january|januari|jaenner|jan',
  'februar|february|februari|febr|feb',
  'maerz|march|marz|maart|maer|mrz|mrt|mar',
  'april|apr',
  'mai|may|mei',
  'juni|june|juno|jun',
  'juli|july|jul',
  'august|augustus|aug',
  'september|sept|sep',
  'oktober|october|okt|oct',
  'november|nov',
  'dezember|december|dez|dec',
];

export const MONTH = `(?:${MONTHS.join('|')})(?![a-z])`;

export const monthNumber = (name: string): number =>
  MONTHS.findIndex((names) => names.split('|').includes(name)) + 1;

/** What makes a number a time, a price or a count. */
const NO_UNIT =
  '(?!\\d|[:,]\\d\\d(?![\\d.])| ?(?:uhr|h\\b|[ap]m\\b(?! [\\d{])|€|eur|%|km|qm|grad|pers|erw|kind|gaest|naecht|nacht\\b|uebernacht|tage|woche|jahr|monate|night|day|week|year|adult|people|guest|child))';
const START = '(?<![\\d{]|\\d[.:/])';
const DAY = '(?<day>3[01]|[12]\\d|0?[1-9])';
const MONTH_DIGITS = '(?<month>1[0-2]|0?[1-9])';
const SUFFIX = '(?:\\.|st|nd|rd|th|\\.?ten)';
const GAP = '[ \\n]?';
const LONG_YEAR = '20\\d\\d(?!\\d)';
/** In "10.07.27 Personen: 2", the noun has a number of its own. */
const NEXT_FIELD = '(?= (?:pers|erw|kind|gaest|naecht|adult|guest|night)[a-z]*(?::| \\d\\d?\\b))';
const SHORT_YEAR = `[2-4]\\d(?!\\.\\d|\\. ?${MONTH})(?:${NEXT_FIELD}|${NO_UNIT})`;
const WORDED_YEAR = `(?:\\.?,?${GAP}'?(?<year>${LONG_YEAR}|${SHORT_YEAR}))?`;
const ABBREVIATION_DOT = '(?:(?<!mai|juni|juli|may|june|july|ber|uar|ary|ust|ril|erz|rch|\\d)\\.)?';

/** Most specific first: each form is masked before the next is looked for. */
const FORMS = [
  `${START}(?<year>20\\d\\d)[-/.]${MONTH_DIGITS}[-/.]${DAY}(?!\\d)`,
  `${START}${DAY}-${MONTH_DIGITS}-(?<year>${LONG_YEAR})`,
  `${START}${DAY}\\. ?${MONTH_DIGITS}(?:\\.${GAP}(?=20\\d\\d)|\\.| (?=20\\d\\d))(?<year>${LONG_YEAR}|${SHORT_YEAR})`,
  `${START}${DAY}${SUFFIX}?${GAP}(?:of |-)?(?<name>${MONTH})${WORDED_YEAR}${ABBREVIATION_DOT}`,
  `${START}${DAY}\\. ?${MONTH_DIGITS}(?:\\.(?!\\d)|(?!\\.)${NO_UNIT})`,
  `${START}(?<!(?:kinder|kindern|ki\\.?|kids|children) ?\\()${DAY}(?<slash>/)(?<month>[0-3]?\\d)(?:/(?<year>${LONG_YEAR}|\\d\\d))?(?![\\d/]|\\.\\d)${NO_UNIT}`,
  `\\b(?<name>${MONTH})\\.?${GAP}(?:the )?${DAY}(?:st|nd|rd|th)?(?!\\.? ?(?:-|bis)[^\\d{]{0,6}\\{)${NO_UNIT}(?:,? (?<year>${LONG_YEAR}))?`,
  `\\b(?<holiday>${HOLIDAY})\\b(?![ ,(]+(?:de[mn] )?\\{)(?: (?<year>${LONG_YEAR}))?`,
].map((source) => new RegExp(source, 'g'));

const LINK =
  '(?: ?(?:-{1,3}|/) ?|[ \\n](?:bis|to|until|till|through|thru|tot|t/m|auf|und|and)[ \\n](?:[a-z]{1,16}[.,]{0,2}[ \\n]){0,3})';

/** A day that borrows its month from the other end of the range, or from the sentence. */
const BARE_DAYS = [
  `${START}${DAY}${SUFFIX}?(?=,?${LINK}\\{)`,
  `(?<=\\}${LINK})${DAY}${SUFFIX}?${NO_UNIT}(?:,? (?<year>${LONG_YEAR}))?`,
  `${START}${DAY}${SUFFIX}(?=${LINK}\\d\\d?${SUFFIX})`,
  `(?<=\\}${LINK}|\\b(?:am|dem|den|zum|the) )${DAY}${SUFFIX}${NO_UNIT}`,
].map((source) => new RegExp(source, 'g'));

const SPOKEN_DAY = new RegExp(
  `\\b(${ORDINAL_STEM})e[nr]?(?= ${MONTH}| bis (?:zum )?(?:${ORDINAL_STEM}en|\\d))`,
  'g',
);
const RELATIVE_DAY = new RegExp(
  `(?<!guten |goede |am |jeden |schoenen )\\b(?:heute|(?:ueber)?morgen|today|tonight|tomorrow)\\b(?![ ,(]+(?:de[mn] )?\\{)|(?<!\\}.{0,20}(?:bis|until) (?:zum )?)\\b(?:diese[nm]|kommenden|naechsten|this(?: coming)?|next) (${WEEKDAY})\\b(?![ ,(]+(?:de[mn] )?\\{)`,
  'g',
);
const WEEKDAY_BEFORE_DATE = new RegExp(
  `\\b(${WEEKDAY}|mo|di|mi|do|fr|sa|so|mon|tue|wed|thu|fri|sat|sun)\\.?,?[ \\n](?:(?:de[mnr]|the) )?(?=\\{(\\d+))`,
  'g',
);

const FEAST_WEEKEND = new RegExp(
  `\\b(ostern|pfingsten|himmelfahrt)[ ,(:]+(?:von |also )*(?=(?:mittwoch|donnerstag|freitag|samstag) ?(?:bis|-))(${WEEKDAY})`,
  'g',
);
const FROM_WEEKDAY = new RegExp(`\\b(ab|from) (?=${WEEKDAY})`);
/** With one of these in the text, "ab Freitag" need not be the coming one. */
const OTHER_TIME = new RegExp(
  `\\{|\\b${MONTH}|kw\\b|ostern|pfingst|weihnacht|ferien|sommer|herbst|frueh(?:jahr|ling)|winter|naechste|next|summer|easter|immer|jeweils`,
);

type Groups = Partial<Record<'day' | 'month' | 'name' | 'year' | 'holiday' | 'slash', string>>;

function toMention({ day, month, name, year, holiday, slash }: Groups): DateMention {
  return {
    day: day ? Number(day) : undefined,
    month: name ? monthNumber(name) : Number(month) || undefined,
    year: year ? Number(year.padStart(4, '20')) : undefined,
    holiday,
    slashed: Boolean(slash),
  };
}

function relativeDay(word: string, weekday: string | undefined, today: Day): Day {
  if (weekday) return nextWeekday(today, weekday);
  return addDays(today, word === 'uebermorgen' ? 2 : Number(/morgen|tomorrow/.test(word)));
}

/**
 * Puts `{0}`, `{1}`, … in place of every date in a folded text. The full stops that remain end
 * sentences, and the numbers that remain count nights or people.
 */
export function maskDates(folded: string, today: Day): { masked: string; dates: DateMention[] } {
  const dates: DateMention[] = [];
  const keep = (date: DateMention) => `{${dates.push(date) - 1}}`;
  let masked = folded
    .replace(
      /[{}]|https?:\/\/\S+|\b(?:tel|telefon|mobil|handy|fax|phone)\b[.: ]+[\d+(][\d ()/.-]+/g,
      ' ',
    )
    .replace(/(?<![\d.])\d\d?\.\d\d(?= ?(?:-|bis) ?\d\d?(?:[.:]\d\d)? ?(?:uhr|h\b|€|eur))/g, '0')
    .replace(/ b\. (?=\d)/g, ' bis ')
    .replace(/\b(?:(1\.|erste[nr])|2\.|zweite[nr]) ?weihnachts(?:feier)?tag/g, (_, first) =>
      first ? 'erster weihnachtstag' : 'zweiter weihnachtstag',
    )
    .replace(FEAST_WEEKEND, '$2 vor $1')
    // Of "11./12./13. Juni", the first and the last day matter.
    .replace(/(?<=(?<![\d/])\d\d?\.)(?: ?\/ ?\d\d?\.){1,6}(?= ?\/ ?\d)/g, '')
    .replace(SPOKEN_DAY, (_, stem: string) => `${ordinalOf(stem)}.`)
    // "14./15.5." is a range, not a date with slashes.
    .replace(/(?<=\d\.)\/(?=\d)/g, ' / ');
  for (const form of [...FORMS, ...BARE_DAYS]) {
    masked = masked.replace(form, (...match) => keep(toMention(match.at(-1) as Groups)));
  }
  if (!OTHER_TIME.test(masked)) masked = masked.replace(FROM_WEEKDAY, '$1 kommenden ');
  masked = masked.replace(RELATIVE_DAY, (word, weekday?: string) => {
    const day = relativeDay(word, weekday, today);
    return keep({ day: dayOfMonth(day), month: monthOf(day), year: yearOf(day) });
  });
  masked = masked.replace(WEEKDAY_BEFORE_DATE, (_, name: string, index: string) => {
    Object.assign(dates[Number(index)] ?? {}, { weekday: weekdayNumber(name) });
    return '';
  });
  return { masked, dates };
}
