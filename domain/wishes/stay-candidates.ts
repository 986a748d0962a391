import { addDays, countNights, weekdayOf, yearOf, type Day, type Stay } from '../days/day';
import { anyOf } from '../mail/plain-text';
import type { DateMention } from './date-mentions';
import { contextOf, placesIn, REACH, type Place } from './date-places';
import { nextWeekday, WEEKDAY } from './named-days';
import { COUNT } from './number-words';
import { resolveDay, resolveRange, swapped, type DateContext } from './resolve-dates';
import { nightsNear } from './stay-length';

/** A period that the text names, with the words of its sentence before and after it. */
export interface Candidate extends Stay {
  at: number;
  hasYear: boolean;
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
  /(?:kommen?|kaemen?|come|coming|reisen?|\bhin)\b/,
  /(?:ab|von|vom|from|vanaf|van)\b:?(?: (?:de[mn]|the))? ?$/,
);
const LEAVING = anyOf(
  /abreis|abfahr|abgereist|rueck(?:reise|fahrt)|heimreise|auszug|auschecken|check[ -]?out|depart|leav|vertrek|(?:miet|reise)?ende\b/,
  /zurueck|nach hause|wieder (?:ab|los|weg|heim|fahren)\b|fahren\b|bleiben? bis|(?:bis|until|till)\b:?(?: (?:zum|the))? ?$/,
);
const UNTIL_WEEKDAY = new RegExp(
  `^(?:[ ,)]*-|[^{]{0,40}?\\b(?:bis|to|until|till|tot|abreise|abfahrt|zurueck|leaving|departure))(?: (?:waere|dann|am|zum|de[rn]|on|the|(?:darauf ?)?folgenden|following|naechsten|next|(uebernaechsten)))*:? (${WEEKDAY})\\b( (?:der |in der )?(?:\\w+ )?woche)?`,
);
/** The other way to read 05/06 counts only if it is a likely holiday. */
const MAX_SWAPPED_NIGHTS = 28;

const lastClause = (before: string) => before.split('}').at(-1)?.slice(-60) ?? '';
const firstClause = (after: string) => after.split(/[{,]| und | and /)[0] ?? '';

const arrives = ({ before, after }: Place) =>
  ARRIVING.test(lastClause(before)) || ARRIVING.test(firstClause(after));
const leaves = ({ before, after }: Place) =>
  LEAVING.test(lastClause(before)) || LEAVING.test(firstClause(after)) || /^ ab\b/.test(after);

const isDeadline = ({ before, after }: Place) =>
  /zahlung|ueberw|rechnung|\brest\b|faellig|payment|deposit|antwort|bescheid|melde|reply/.test(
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

/** A single date with a length of stay, or with the weekday of departure. */
function openEnded(place: Place, masked: string, context: DateContext): Stay | undefined {
  const day = resolveDay(place.date, context);
  if (!day) return undefined;
  const [, afterNext, weekday, ofAnotherWeek] = UNTIL_WEEKDAY.exec(place.after) ?? [];
  if (weekday) {
    const checkOut = addDays(nextWeekday(day, weekday), afterNext ? 7 : 0);
    return ofAnotherWeek || isDeadline(place) ? undefined : { checkIn: day, checkOut };
  }
  const from = Math.max(0, place.start - REACH);
  const nights = nightsNear(masked.slice(from, place.end + REACH), place.start - from);
  if (!nights) return undefined;
  if (/(?:abreise\w*|bis|until|departure):?(?: (?:am|zum|the))? $/.test(place.before)) {
    return isDeadline(place) ? undefined : { checkIn: addDays(day, -nights), checkOut: day };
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

type Resolve = (dates: DateMention[], context: DateContext) => Stay | undefined;

/** The likeliest first: 05/06 may be American, and a weekday that does not fit may mean next year. */
function readingsOf(dates: DateMention[], context: DateContext, resolve: Resolve): Stay[] {
  const [stay, ...others] = [resolve(dates, context), resolve(dates.map(swapped), context)]
    .filter((each) => each !== undefined)
    .sort((a, b) => countNights(a) - countNights(b));
  if (!stay) return [];
  const later = resolve(dates, { ...context, year: yearOf(stay.checkIn) + 1 });
  return [
    stay,
    ...others.filter((other) => countNights(other) <= MAX_SWAPPED_NIGHTS),
    ...(later && weekdayOf(later.checkIn) === dates[0]?.weekday ? [later] : []),
  ];
}

/** Every period in a masked text: ranges, then arrivals with a departure, then with a length. */
export function findCandidates(masked: string, dates: DateMention[], today: Day): Candidate[] {
  const places = placesIn(masked, dates);
  const unused = new Set(places);
  const found: Candidate[] = [];
  const add = (first: Place, last: Place, resolve: Resolve) => {
    const context = contextOf(first, places, masked, today);
    const stays = readingsOf([first.date, last.date], context, resolve);
    if (stays.length === 0) return;
    const hasYear = Boolean(first.date.year ?? last.date.year);
    const { start: at, before } = first;
    found.push(...stays.map((stay) => ({ ...stay, at, hasYear, before, after: last.after })));
    unused.delete(first);
    unused.delete(last);
  };
  const addPair = (first: Place, last: Place) =>
    add(first, last, ([from = {}, to = {}], context) => resolveRange(from, to, context));

  places.forEach((place, index) => {
    const next = places[index + 1];
    if (next && unused.has(place) && isRange(place, next, masked)) addPair(place, next);
  });
  [...unused].forEach((place, index, singles) => {
    const next = singles[index + 1];
    const near = next && next.start - place.end < 2 * REACH;
    if (!near || !unused.has(place) || [place, next].some(isDeadline)) return;
    if (arrives(place) && leaves(next)) addPair(place, next);
    else if (leaves(place) && arrives(next)) addPair(next, place);
  });
  for (const place of unused)
    add(place, place, ([date = {}], context) => openEnded({ ...place, date }, masked, context));
  return found.sort((a, b) => a.at - b.at);
}
