import { LIMITS } from '../limits';
import { sum } from '../money/cents';
import { COUNT, countOf } from './number-words';
import { ADJECTIVES, all, CHILDREN, has, labelled, OURS, TWINS } from './party-words';

const PLURAL =
  /kindern?$|kinderen|children|kids|enkeln$|toechter|soehne|jungs|maedels|(?:boy|girl|son|daughter)s/;
const BY_SEX = /^(?:toch|sohn|daug|son|jung|maed|boy|girl|zwil|twin|twee|doch|zoon)/;
/** "A 3-year-old" and "ein Vierjähriger" are children without a noun. */
const AGE_AS_NOUN = `(?!1[89]|[2-9]\\d)(?:${COUNT})[ -]?(?:jaehrige[nmr]?|years?[ -]olds?)(?! ?(?:${CHILDREN}|${TWINS}|[a-z]{0,12}(?:hund|dog|labrador)))\\b`;
const FIRST_NAME = '(?<=sohn|tochter|enkel|enkelin|son|daughter) [a-z]{2,12}(?= \\()';

/** Undefined where children come along but the text does not say how many. */
export function countChildren(text: string): number | undefined {
  const listed = labelled(`(?<!alter (?:der |des )?|\\d )(?:${CHILDREN})`, text);
  if (listed.length) return sum(listed.map((match) => countOf(match[2] ?? '')));
  const mentions = all(
    `(?:(${COUNT}) ?x? ?|(?:\\b(?:${OURS}|mit|und|plus|with|and|samt|met|en)|[+&]) (?:de[mnr] |die |the )?)${ADJECTIVES}(${CHILDREN}|${TWINS}|${AGE_AS_NOUN})(?![a-z-])(?<!\\bjungen?(?= [a-z]{0,12}(?:hund|famil|paar)))`,
    text,
  );
  // The same children are often named twice: "2 Kinder … unsere Tochter isst kein Ei".
  const byNoun = new Map<string, number>();
  for (const [, count, noun = ''] of mentions) {
    const key = noun
      .replace(/^kids?|^child\w*|^ki\b\.?/, 'kind')
      .replace('oe', 'o')
      .slice(0, 4);
    const implied = has(`^(?:${TWINS})`, noun) ? 2 : Number(!PLURAL.test(noun));
    if (!byNoun.get(key)) byNoun.set(key, count ? countOf(count) : implied);
  }
  const named = sum([...byNoun].map(([key, count]) => (BY_SEX.test(key) ? count : 0)));
  const total = sum([...byNoun.values()]) - Math.min(byNoun.get('kind') ?? 0, named);
  return total === 0 && mentions.some(([, count]) => !count) ? undefined : total;
}

export function childAges(text: string): number[] {
  const age = `(?:fast |knapp )?${COUNT}(?:,5| 1.2)?(?: ?(?:jahren?|j\\b\\.?|jaar|monaten?|mon\\b\\.?|maanden|wochen(?= alt)|years?|months?|yrs))?`;
  const lists = all(
    `\\b(${CHILDREN}|${TWINS}|alter(?: de[rs] kinde[rs])?)(?:: ?\\d\\b(?= \\()|${FIRST_NAME})?[ ,:(]+(?:(?:im alter|alter|von|van|mit|sind|ist|dann|beide|both|aged?|ages|are|is):? )*(${age}(?:(?: ?[,+&/] ?| und | u\\. | and | en )${age})*)(?![a-z\\d]| (?:erw|kind|hund|naecht|tage|woche|pers|bab|night|adult|dog|hond|schlafz))`,
    text,
  ).filter(
    ([whole, , list = '']) =>
      /\(|jahr|j\b|jaar|mon|maand|year|alter|age|\b(?:sind|ist|is|are) (?:dann )?\d/.test(whole) ||
      /^\d[\d, ]* (?:und|and|en|&) \d+$/.test(list),
  );
  const listed = lists.flatMap(([whole, noun = '', list = '']) => {
    const years = all(`(${COUNT})(?:,5| 1.2)?(?:\\b|(?=j))(?: ?(mon|maand)| (woch))?`, list).map(
      ([, count = '', months, weeks]) =>
        Math.floor(countOf(count) / (weeks ? 52 : months ? 12 : 1)),
    );
    const shared = years.length === 1 && has(`${TWINS}|beide|both`, noun + whole);
    return shared ? [...years, ...years] : years;
  });
  const inFront = all(
    `(?:(${COUNT})-? (?:und|and) )?(${COUNT})[ -]?(?:jaehrig\\w{0,2}|(month|year)s?[ -]old|(monat)e alte\\w?)\\b(?! [a-z]{0,12}(?:hund|dog|labrador))( (?:${TWINS}))?`,
    text,
  ).flatMap(({ 1: first, 2: count = '', 3: unit, 4: german, 5: twins, index }) => {
    const alreadyListed = lists.some(
      (list) => index >= list.index && index < list.index + list[0].length,
    );
    const years = Math.floor(countOf(count) / (unit === 'month' || german ? 12 : 1));
    return alreadyListed
      ? []
      : [...(first ? [countOf(first)] : []), years, ...(twins ? [years] : [])];
  });
  return [...listed, ...inFront].filter((years) => years <= LIMITS.childAge);
}
