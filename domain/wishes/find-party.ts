import { LIMITS } from '../limits';
import { sum } from '../money/cents';
import { COUNT, countOf, ORDINAL_STEM, ordinalOf } from './number-words';

const PEOPLE =
  'personen|person|pers\\b\\.?|p\\.(?! ?[pn])|gaesten?|leuten?|people|persons|guests?|pax|reisende|travell?ers';
const ADULTS =
  'erwachsene[nmr]?|erw\\b\\.?|adults?|volwassenen|senioren|rentner|frauen|damen|herren|freundinnen|grown-ups';
const CHILDREN =
  '(?:klein|schul|enkel)?kind(?:ern?|eren)?|kids?|bab(?:ys?|ies)|saeuglinge?|jugendliche[nmr]?|teenagern?|teens?|enkel(?:in|n|tochter|sohn)?|tochter|toechtern?|sohn|soehnen?|jungs|jungen?|maedchen|(?:grand)?child(?:ren)?|infants?|toddlers?|(?:grand)?(?:daughter|son)s?|boys?|girls?';
const PARTNER =
  '(?:ehe)?(?:frau|mann)|partner(?:in)?|freund(?:in)?|lebensgefaehrt\\w+|verlobte[rn]?|wife|husband|(?:girl|boy)?friend';
const RELATIVE =
  '(?:schwieger)?(?:mutter|vater)|mama|papa|oma|opa|schwester|bruder|kolleg(?:e|en|in)|mother|father|sister|brother';
const ADJECTIVES =
  '(?:(?:\\d+[ -]?|[a-z]+)jaehrige\\w? |(?:\\w+ monate )?alte\\w? |(?:klein|gross|erwachsen|gemeinsam|weiter)e\\w? |(?:small|young|little|teenage|\\w+[ -]years?[ -]old) )?';
const OURS = '(?:(?:unser|mein)e?[mnr]?|our|my)';

const all = (source: string, text: string) => [...text.matchAll(new RegExp(source, 'g'))];

/** "Kinder: 2", as forms write it. */
const labelled = (nouns: string, text: string) =>
  all(
    `\\b(${nouns})(?: \\([^)]{0,25}\\)| (?:bis|ab|unter) \\d+(?: jahren?)?)? ?[:=]\\s?(${COUNT})\\b(?! ?(?:erw|adult|kind|child|jahr|year|und \\d|and \\d|, ?\\d))`,
    text,
  );

function countOne(nouns: string, text: string): number | undefined {
  const inProse = all(
    `(?<!\\b(?:pro|je|ab|maximal|max\\.|bis zu|up to|statt|anstatt|als) )(${COUNT}) ?x? ?(?:${nouns})(?![a-z:])(?! (?:mehr|weniger|extra|zusaetzlich))`,
    text,
  );
  const count = labelled(nouns, text)[0]?.[2] ?? inProse[0]?.[1];
  return count === undefined ? undefined : countOf(count);
}

function countChildren(text: string): number {
  const listed = labelled(`(?<!alter (?:der )?)(?:${CHILDREN})`, text);
  if (listed.length) return sum(listed.map((match) => countOf(match[2] ?? '')));
  const mentions = all(
    `(?:(${COUNT}) ?x? ?|(?:\\b(?:${OURS}|mit|und|plus|with|and|samt)|[+&]) )${ADJECTIVES}(${CHILDREN}|zwillingen?|twins)(?![a-z-])`,
    text,
  );
  // The same children are often named twice: "2 Kinder … unsere Tochter isst kein Ei".
  const byNoun = new Map<string, number>();
  for (const [, count, noun = ''] of mentions) {
    const plural = /^(?:zwillin|twins)|kindern?$|children|kids/.test(noun);
    const key = noun
      .replace(/^kids?|^child\w*/, 'kind')
      .replace('oe', 'o')
      .slice(0, 4);
    if (!byNoun.has(key))
      byNoun.set(key, count ? countOf(count) : plural ? (/^[zt]w/.test(noun) ? 2 : 0) : 1);
  }
  const general = byNoun.get('kind') ?? 0;
  const named = sum(
    ['toch', 'sohn', 'daug', 'son', 'sons', 'jung', 'maed', 'boy', 'girl', 'zwil', 'twin'].map(
      (key) => byNoun.get(key) ?? 0,
    ),
  );
  return sum([...byNoun.values()]) - Math.min(general, named);
}

function childAges(text: string): number[] {
  const age = `${COUNT}(?:,5)?(?: ?(?:jahren?|j\\b\\.?|monaten?|years?|months?|yrs))?`;
  const lists = all(
    `\\b(?:${CHILDREN}|zwillingen?|alter(?: der kinder)?)(?:: ?\\d\\b(?= \\())?[ ,:(]+(?:(?:im alter|alter|von|mit|sind|ist|aged?|ages|are|is):? )*(${age}(?:(?: ?[,+&/] ?| und | u\\. | and )${age})*)(?![a-z\\d]| (?:erw|kind|hund|naecht|tage|woche|pers|bab|night|adult|dog))`,
    text,
  ).filter(
    ([whole, list = '']) =>
      /\(|jahr|j\b|monat|year|month|alter|age/.test(whole) || /^\d+ (?:und|and) \d+$/.test(list),
  );
  const listed = lists.flatMap(([, list = '']) =>
    all(`(${COUNT})(?:,5)?\\b( ?mon)?|(\\d+)j`, list).map(([, count, months, tight]) =>
      months ? Math.floor(countOf(count ?? '') / 12) : countOf(count ?? tight ?? ''),
    ),
  );
  const inFront = all(`(${COUNT})[ -]?(?:jaehrig|years?[ -]old (?:${CHILDREN}))`, text).map(
    ([, count = '']) => countOf(count),
  );
  return [...listed, ...inFront].filter((years) => years <= LIMITS.childAge);
}

function statedTotal(text: string): number | undefined {
  const together = all(`(?<!statt )\\bzu (${ORDINAL_STEM})\\b`, text)[0]?.[1];
  const phrases = all(
    `(${COUNT})[ -]?koepfig|\\b(?:family|party|group) of (${COUNT})\\b|(${COUNT}) of us\\b|\\bzu (\\d)\\.?t\\b|\\b(?:wir sind|wir waeren|we are)(?: zu| insgesamt)? (\\d|zwei|drei|vier|fuenf|two|three|four|five)(?=[.,:!]| ?\\(|$)|\\b(?:fuer|for) ([1-6]|zwei|drei|vier|two|three|four)(?=[.!?](?!\\d)|\\s*$)`,
    text,
  )[0];
  const phrase = phrases?.slice(1).find(Boolean);
  return (
    countOne(`(?:anzahl (?:der )?)?(?:${PEOPLE})|personen(?:an)?zahl|gaeste(?:an)?zahl`, text) ??
    (together ? ordinalOf(together) : undefined) ??
    (phrase ? countOf(phrase) : undefined)
  );
}

/** Adults who are named, not counted: "meine Frau und ich", "ein Ehepaar", "ich reise allein". */
function impliedAdults(text: string): number | undefined {
  const couples = all(`(${COUNT}) (?:befreundete )?(?:(?:ehe)?paare|couples)`, text)[0]?.[1];
  if (couples) return 2 * countOf(couples);
  const has = (source: string) => all(source, text).length > 0;
  const companions = new Set(
    all(`\\b${OURS} (${PARTNER}|${RELATIVE})\\b`, text).map((match) => match[1]),
  );
  const together = has(
    `\\b(?:und ich|ich(?: \\([^)]{0,40}\\))? und|ich, |and (?:i|me|myself)\\b|me and|(?:mich|myself) (?:und|and)|und mich|(?:mit|with) ${OURS})`,
  );
  const parents = has('\\b(?:mit meinen eltern|meine eltern und ich|with my parents)') ? 2 : 0;
  if (parents || (companions.size && together)) return 1 + companions.size + parents;
  if (
    has(
      '\\b(?:ehepaar|oma(?:,| und) opa|paerchen|als paar|wir beide|wir zwei|uns beide|uns zwei|a(?: \\w+)? couple(?! of)|both of us)\\b',
    )
  )
    return 2;
  const alone =
    '\\b(?:alleine?|alleinreisend\\w*|einzelperson|alone|just me|on my own|by myself|solo)\\b';
  return has(alone) ||
    has(`\\b(?:mich|myself|me|ich) (?:und|and) ${OURS} (?:${COUNT} )?(?:${CHILDREN})\\b`) ||
    has(
      `\\bich\\b[^.]{0,80} mit mein\\w+ (?:${COUNT} )?${ADJECTIVES}(?:${CHILDREN})\\b|\\b(?:${CHILDREN})(?: \\([^)]*\\))? und ich\\b`,
    )
    ? 1
    : undefined;
}

/** Tables lose their colons on the way to text: "Kinder 2", or headings above a row of values. */
function asLabelledLines(masked: string): string {
  const label = `(?:${PEOPLE}|${ADULTS}|${CHILDREN})`;
  return masked
    .replace(
      new RegExp(`^((?:anzahl|alter)(?: der)? )?(${label})\\s{1,2}(\\d\\d?(?:, ?\\d\\d?)*)$`, 'gm'),
      '$1$2: $3',
    )
    .replace(
      new RegExp(`((?: ${label}){1,3})\\n+\\{\\d+\\} \\{\\d+\\}((?: \\d\\d?){1,3})$`, 'm'),
      (_, labels: string, values: string) =>
        labels
          .split(' ')
          .map((name, index) => name && `\n${name}: ${values.split(' ')[index] ?? 0}`)
          .join(''),
    );
}

/** Who travels, from a folded text whose dates are masked. `guests` includes the children. */
export function findParty(masked: string): { guests?: number; childAges: number[] } {
  const text = asLabelledLines(masked).replace(/(?<!:)\n(?![^\n:]{1,30}:)/g, ' ');
  const ages = childAges(text);
  const children = countChildren(text) || ages.length;
  const total = statedTotal(text);
  const adults = countOne(ADULTS, text);
  // "2 Personen und 1 Kind" are three; "4 Personen, davon 2 Kinder" and "zu viert mit 2 Kindern" four.
  const joined = (words: string) =>
    all(
      `\\b(?:${PEOPLE}|zu ${ORDINAL_STEM})[ ,(]+(?:${words}) ?(?:${OURS} )?(?:${COUNT} ?)?${ADJECTIVES}(?:${CHILDREN})\\b`,
      text,
    ).length > 0;
  const besides =
    joined('und|plus|\\+|&|and|sowie|zzgl\\.?') ||
    ((total ?? 0) <= 2 &&
      (joined('mit|with') || labelled(CHILDREN, text).length > 0) &&
      impliedAdults(text) !== 1);

  const grown = adults ?? (total === undefined ? impliedAdults(text) : undefined);
  const guests =
    grown === undefined
      ? total && total + (besides ? children : 0)
      : Math.max(grown + children, total ?? 0);
  return {
    guests: guests || undefined,
    childAges: ages.slice(0, Math.min(children, (guests ?? Infinity) - 1)),
  };
}
