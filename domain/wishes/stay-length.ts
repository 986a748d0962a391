import { COUNT, countOf } from './number-words';

const LENGTH = new RegExp(
  `(?<!\\b(?:in|vor|seit|nach|innerhalb|binnen|within|pro|per|bis|oder|or|innerhalb von) |-)(?<count>${COUNT})[ -]?(?:(?:ganze|volle|schoene|ruhige|erholsame|weitere)n? )?(?<unit>naechten?|nacht|uebernachtung(?:en)?|uen|nights?|nachten|tagen?|days|dagen|wochen?|weeks?|weken|woechig\\w*|fortnight)\\b(?! (?:vor|frueher|alt|before|ago|old)|(?<!(?:abreise|abfahrt|zurueck|leav).{0,30}) (?:spaeter|later))` +
    '|\\b(?:naechte|uebernachtungen|nights) ?: ?(?<listed>\\d\\d?)\\b',
  'g',
);
const FURTHER_DAYS = new RegExp(`^ (?:und|and|plus|\\+) (${COUNT}) (?:tag|na|day|night)`);

/** Of the lengths of stay in a text, the one that stands nearest to a position, in nights. */
export function nightsNear(text: string, position: number): number | undefined {
  const distance = ({ index }: { index: number }) => Math.abs(index - position);
  const [nearest] = [...text.matchAll(LENGTH)].sort((a, b) => distance(a) - distance(b));
  const { count, unit = '', listed } = nearest?.groups ?? {};
  if (listed) return Number(listed);
  const factor = unit === 'fortnight' ? 14 : /^w/.test(unit) ? 7 : 1;
  const rest = text.slice((nearest?.index ?? 0) + (nearest?.[0].length ?? 0));
  const further = factor > 1 ? FURTHER_DAYS.exec(rest)?.[1] : undefined;
  return count ? countOf(count) * factor + (further ? countOf(further) : 0) : undefined;
}
