import { addDays, yearOf, type Day, type Stay } from '../days/day';
import { anyOf } from '../mail/plain-text';
import { MONTH, monthNumber, type DateMention } from './date-mentions';
import { nextWeekday, WEEKDAY } from './named-days';
import { COUNT, countOf } from './number-words';
import { resolveDay, resolveRange, type DateContext } from './resolve-dates';

/** A period that the text names, with the words of its sentence before and after it. */
export interface Candidate extends Stay {
  at: number;
  hasYear: boolean;
  before: string;
  after: string;
}

interface Place {
  date: DateMention;
  start: number;
  end: number;
  before: string;
  after: string;
}

const ASIDE =
  '(?:,? ?\\([^(){}]{0,30}\\)|,? (?:ab |gegen |um |ca\\.? )*\\d\\d?(?:[:.]\\d\\d)? ?uhr|,? \\d\\d:\\d\\d| (?:nachmittags?|abends?|mittags?))?';
const UNTIL = new RegExp(
  `^${ASIDE}[ ,.)]*(?:-+>?|→|/|(?:und |bis )?(?:bis|to|until|untill|till?|through|thru|tot(?: en met)?|t/m|au)\\b:?)(?: ?(?:zum|zu|einschl(?:iesslich|\\.)?|inkl\\.?|spaetestens|voraussichtlich|ca\\.?|etwa|mind\\.?|de[mn]|the|${WEEKDAY})[,:]?)* ?\\(?$`,
);
const ARRIVING = anyOf(
  /anreis|ankunft|ankomm|angereist|anfahrt|einzug|einchecken|check[ -]?in|arriv|aankomst|beginn|start/,
  /(?:kommen?|kaemen?|come|coming|reisen?)\b/,
  /(?:ab|von|vom|from)\b:?(?: (?:de[mn]|the))? ?$/,
);
const LEAVING = anyOf(
  /abreis|abfahr|abgereist|rueck(?:reise|fahrt)|heimreise|auszug|auschecken|check[ -]?out|depart|leav|vertrek|(?:miet|reise)?ende\b/,
  /zurueck|nach hause|wieder (?:ab|los|weg|heim|fahren)\b|fahren\b|bleiben? bis|(?:bis|until|till)\b:?(?: (?:zum|the))? ?$/,
);
const LENGTH = new RegExp(
  `(?<!\\b(?:in|vor|seit|nach|innerhalb|binnen|within|pro|per|bis|oder|or|innerhalb von) |-)(?<count>${COUNT})[ -]?(?:(?:ganze|volle|schoene|ruhige|erholsame|weitere)n? )?(?<unit>naechten?|nacht|uebernachtung(?:en)?|uen|nights?|nachten|tagen?|days|wochen?|weeks?|woechig\\w*|fortnight)\\b(?! (?:vor|spaeter|frueher|alt|before|ago|later|old))` +
    '|\\b(?:naechte|uebernachtungen|nights) ?: ?(?<listed>\\d\\d?)\\b',
  'g',
);
const UNTIL_WEEKDAY = new RegExp(
  `^[ ,)]*(?:-|bis|to|until|till) (?:zum |the )?(?:(?:darauf ?)?folgenden |following )?(${WEEKDAY})\\b`,
);
const SENTENCE_END =
  /(?<!\b(?:ca|bzw|evtl|ggf|inkl|einschl|erw|pers|fam))[.!?](?=\s|$)|\n\n|\n(?=[^\n:{]{1,25}:)/;
const REACH = 160;

function placesIn(masked: string, dates: DateMention[]): Place[] {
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

function contextOf({ before, after }: Place, masked: string, today: Day): DateContext {
  const sentence = `${before} ${after}`;
  const months = new RegExp(`\\b${MONTH}`);
  const month = months.exec(sentence) ?? new RegExp(`(?<=\\b(?:im|in|fuer) )${MONTH}`).exec(masked);
  const season = `(?:fuer|for|in|jahr|saison|sommer|summer|herbst|fruehjahr|ostern|pfingsten|\\w*urlaub|\\w*ferien|anfrage|${MONTH})`;
  const year =
    /\b(20\d\d)\b/.exec(sentence) ?? new RegExp(`\\b${season} (20\\d\\d)\\b`).exec(masked);
  const nextYear = /\b(?:naechste[ns]|kommende[ns]) jahr|next year/.test(sentence);
  return {
    today,
    month: month ? monthNumber(month[0]) : undefined,
    year: nextYear ? yearOf(today) + 1 : Number(year?.[1]) || undefined,
  };
}

const lastClause = (before: string) => before.split('}').at(-1)?.slice(-60) ?? '';
const firstClause = (after: string) => after.split(/[{,]| und | and /)[0] ?? '';

const arrives = ({ before, after }: Place) =>
  ARRIVING.test(lastClause(before)) || ARRIVING.test(firstClause(after));
const leaves = ({ before, after }: Place) =>
  LEAVING.test(lastClause(before)) || LEAVING.test(firstClause(after)) || /^ ab\b/.test(after);

const isAboutPaying = ({ before, after }: Place) =>
  /zahlung|ueberw|rechnung|\brest\b|faellig|payment|deposit/.test(
    lastClause(before).split(',').at(-1) + firstClause(after),
  );

function isRange(first: Place, second: Place, masked: string): boolean {
  const between = masked.slice(first.end, second.start).replace(/\s+/g, ' ');
  if (between.length < 70 && UNTIL.test(between)) return true;
  // A table with its headings in one line and its dates in the next.
  if (between === ' ')
    return /(?:anreise|check-?in|arrival)\W+(?:abreise|check-?out|departure)\b[^{}]*$/.test(
      first.before,
    );
  if (/^ (?:und|and) (?:dem |the )?$/.test(between))
    return /(?:zwischen|between) (?:dem |the )?$/.test(first.before);
  // "vom 14. auf den 15." is a night, unless an arrival is being moved.
  return (
    /^ auf (?:den )?$/.test(between) &&
    !/verschieb|verleg|aender|umbuch/.test(first.before + second.after)
  );
}

/** The length of stay that stands nearest to a date, in nights. */
function nightsNear(place: Place, masked: string): number | undefined {
  const from = Math.max(0, place.start - REACH);
  const lengths = [...masked.slice(from, place.end + REACH).matchAll(LENGTH)];
  const distance = ({ index }: { index: number }) => Math.abs(from + index - place.start);
  const {
    count,
    unit = '',
    listed,
  } = lengths.sort((a, b) => distance(a) - distance(b))[0]?.groups ?? {};
  if (listed) return Number(listed);
  const factor = unit === 'fortnight' ? 14 : /^w/.test(unit) ? 7 : 1;
  return count ? countOf(count) * factor : undefined;
}

/** A single date with a length of stay, or with the weekday of departure. */
function openEnded(place: Place, masked: string, context: DateContext): Stay | undefined {
  const day = resolveDay(place.date, context);
  if (!day) return undefined;
  const weekday = UNTIL_WEEKDAY.exec(place.after)?.[1];
  if (weekday) return { checkIn: day, checkOut: nextWeekday(day, weekday) };
  const nights = nightsNear(place, masked);
  if (!nights) return undefined;
  if (/(?:abreise\w*|bis|until|departure):?(?: (?:am|zum|the))? $/.test(place.before)) {
    return isAboutPaying(place) || /antwort|bescheid|melde/.test(place.before + place.after)
      ? undefined
      : { checkIn: addDays(day, -nights), checkOut: day };
  }
  const followedByLength = new RegExp(
    `^[ ,(]*(?:an )?(?:fuer |for )?${COUNT}[ -]?(?:n|ueb|tag|day|w)`,
  ).test(place.after);
  const named =
    !place.date.holiday || /\b(?:ab|von|from|anreise\w*:?(?: am)?) $/.test(place.before);
  return named && (arrives(place) || followedByLength)
    ? { checkIn: day, checkOut: addDays(day, nights) }
    : undefined;
}

/** Every period in a masked text: ranges, then arrivals with a departure, then with a length. */
export function findCandidates(masked: string, dates: DateMention[], today: Day): Candidate[] {
  const places = placesIn(masked, dates);
  const unused = new Set(places);
  const found: Candidate[] = [];
  const add = (stay: Stay | undefined, first: Place, last: Place) => {
    if (!stay) return;
    const hasYear = Boolean(first.date.year ?? last.date.year);
    found.push({ ...stay, at: first.start, hasYear, before: first.before, after: last.after });
    unused.delete(first);
    unused.delete(last);
  };
  const addPair = (first: Place, last: Place) =>
    add(resolveRange(first.date, last.date, contextOf(first, masked, today)), first, last);

  places.forEach((place, index) => {
    const next = places[index + 1];
    if (next && unused.has(place) && isRange(place, next, masked)) addPair(place, next);
  });
  [...unused].forEach((place, index, singles) => {
    const next = singles[index + 1];
    const near = next && next.start - place.end < 2 * REACH;
    if (!near || !unused.has(place) || [place, next].some(isAboutPaying)) return;
    if (arrives(place) && leaves(next)) addPair(place, next);
    else if (leaves(place) && arrives(next)) addPair(next, place);
  });
  for (const place of unused)
    add(openEnded(place, masked, contextOf(place, masked, today)), place, place);
  return found.sort((a, b) => a.at - b.at);
}
