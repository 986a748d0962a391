import { sum } from '../money/cents';
import { countAdults, statedTotals } from './count-adults';
import { childAges, countChildren } from './count-children';
import { SENTENCE_END } from './date-places';
import { COUNT, countOf, ORDINAL_STEM } from './number-words';
import { ADJECTIVES, ADULTS, CHILDREN, has, labelled, OURS, PEOPLE, TWINS } from './party-words';

export interface Party {
  /** With the children; absent where the text does not say. */
  guests?: number;
  childAges: number[];
}

const MAYBE = 'evtl|eventuell|vielleicht|ggf|moeglicherweise|maybe|possibly|perhaps|misschien';
const CLAUSE_START = new RegExp(
  `(?<=${SENTENCE_END.source})|(?=\\b(?:${MAYBE}|aber|sondern|jetzt|nun|diesmal|diese[sm] (?:jahr|mal)|but|now|this (?:year|time))\\b|, (?:wir|ich|we|${OURS}|die) )`,
);
/** People who are counted but do not travel: the flat's beds, an earlier stay, those left at home. */
const NOT_THIS_PARTY = new RegExp(
  [
    '(?:wohnung|unterkunft|anzeige|inserat|buchung|bestaetigung|seite|preis|apartment|flat|listing) (?:ist|sei|gilt|bietet|hat|sagt|steht|is|sleeps|says)\\b(?![^]*(?:frei|available|\\{))',
    '\\b(?:laut|ausgelegt|angegeben|sie schreiben|waren|hatten|wollten|urspruenglich|bisher|damals|originally|we were)\\b',
    '(?<!wie |wie im |like |as )\\b(?:letzte[sn] (?:jahr|mal)|last (?:year|time))',
    'nicht (?:mehr )?(?:mit|dabei)\\b|zu ?hause|daheim|aus dem haus|empf[oa]hl|besucht uns|tagsueber|not coming|at home',
    '(?:kostet|zahlt|zaehlt) (?:\\w+ )?ein',
  ].join('|'),
);
/** Counts that would have to be multiplied, or of which only a part comes. */
const TOO_INVOLVED =
  /\b(?:je|jeweils|each) (?:\w+ )?(?:erw|kind|pers|adult|child)|\b(?:haben|habe) \w+ kinder[^.]{0,30}\b(?:nur|davon|von denen)\b/;
/** Someone who is added afterwards may or may not be in the count before. */
const JOINS =
  /[^,.]{0,60}\bkomm(?:t|en)\b[^,.]{0,40}\b(?:dazu|hinzu|(?:auch|noch|ebenfalls) mit)\b/;
const FURTHER_PERSON = `\\b(?:weiter|${ORDINAL_STEM})e person\\b`;
const EITHER = new RegExp(
  `(${COUNT}) ?(?:-|bis|oder|or|to|/) ?(${COUNT})(?= ?(?:${PEOPLE}|${ADULTS}|${CHILDREN})\\b)|(zu ${ORDINAL_STEM}) oder (?:zu )?(${ORDINAL_STEM})\\b`,
);

/** Tables lose their colons on the way to text: "Kinder 2", or headings above a row of values. */
function asLabelledLines(masked: string): string {
  const label = `(?:${PEOPLE}|${ADULTS}|${CHILDREN})`;
  return masked
    .replace(new RegExp(`(?<=\\}|^)(?: ?${label} \\d\\d?\\b,?){1,3}$`, 'gm'), (fields) =>
      fields.replace(/ ?(\S+) (\d+),?/g, '\n$1: $2'),
    )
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

/** "2 Personen und 1 Kind" are three, but "4 Personen, davon 2 Kinder" four. Each count it may be. */
function withChildren(total: number, children: number, text: string): number[] {
  const joined = (words: string) =>
    has(
      `\\b(?:${PEOPLE}|zu ${ORDINAL_STEM})[ ,(]+(?:${words}) ?(?:${OURS} )?(?:${COUNT} ?)?${ADJECTIVES}(?:${CHILDREN}|${TWINS})\\b`,
      text,
    );
  if (joined('und|plus|\\+|&|and|en|sowie|zzgl\\.?') || total <= children)
    return [total + children];
  const beside =
    joined(`mit|with|met|(?!${OURS})`) || labelled(`(?<!davon )(?:${CHILDREN})`, text).length > 0;
  if (!beside || countAdults(text).named === 1) return [total];
  if (total <= 2) return [total + children];
  // "Zu dritt mit Baby" may or may not count the baby; "zu viert mit zwei Kindern" is a family.
  return children === 1 ? [total, total + 1] : [total];
}

/** The likeliest first. The first has no `guests` where the text leaves anyone uncounted. */
function partiesIn(text: string): [Party, ...Party[]] {
  const ages = childAges(text);
  const counted = countChildren(text);
  const children = Math.max(counted ?? 0, counted ? 0 : ages.length);
  const uncounted = counted === undefined && ages.length === 0;
  const { stated, named } = countAdults(text);
  const totals = statedTotals(text);
  let counts: number[] = [];
  if (TOO_INVOLVED.test(text)) counts = [];
  else if (totals.length > 0 && stated === undefined)
    counts = totals.flatMap((total) =>
      uncounted && total <= 2 ? [] : withChildren(total, children, text),
    );
  else if (!uncounted && (stated ?? named))
    counts = [Math.max((stated ?? named ?? 0) + children, totals[0] ?? 0)];
  else if (stated && (totals[0] ?? 0) > stated) counts = totals;
  const partyOf = (guests?: number) => ({
    guests,
    childAges: ages.slice(0, Math.min(children, (guests ?? Infinity) - 1)),
  });
  return [partyOf(counts[0]), ...counts.slice(1).map(partyOf)];
}

/** Those who may come too: "evtl. zu viert", "vielleicht kommt unsere Tochter mit". */
function enlarged({ guests, childAges: ages }: Party, maybe: string): Party[] {
  if (!guests) return [];
  const total =
    statedTotals(maybe)[0] ?? countOf(/^\w+\.? (?:auch )?(\d)\W*$/.exec(maybe)?.[1] ?? '');
  const further = sum([
    countChildren(maybe) ?? 0,
    countAdults(maybe).mentioned,
    Number(has(FURTHER_PERSON, maybe)),
  ]);
  return [
    {
      guests: total > guests ? total : guests + total + further,
      childAges: [...ages, ...childAges(maybe)],
    },
  ];
}

/** Who travels, from a folded text whose dates are masked: the likeliest party, then the others. */
export function findParties(masked: string): [Party, ...Party[]] {
  const clauses = asLabelledLines(masked)
    .replace(/(?<![:\n])\n(?!\n|[^\n:]{1,30}:)/g, ' ')
    .split(CLAUSE_START)
    .filter((clause) => !NOT_THIS_PARTY.test(clause));
  const maybe = clauses.filter((clause) => has(`^(?:${MAYBE})`, clause));
  const sure = clauses.filter((clause) => !maybe.includes(clause)).join('');
  if (EITHER.test(sure)) {
    const [fewer] = partiesIn(sure.replace(EITHER, '$1$3'));
    const [more] = partiesIn(
      sure.replace(
        EITHER,
        (_, __, count?: string, ___?: string, stem?: string) => count ?? `zu ${stem}`,
      ),
    );
    return [{ childAges: [] }, ...[fewer, more].filter(({ guests }) => guests)];
  }
  const [joining = ''] = JOINS.exec(sure) ?? [];
  if (countAdults(joining).mentioned > 0 || has(FURTHER_PERSON, joining)) {
    const [without] = partiesIn(sure.replace(joining, ''));
    if (without.guests)
      return [{ childAges: without.childAges }, without, ...enlarged(without, joining)];
  }
  const [party, ...others] = partiesIn(sure);
  // "Hätten Sie vielleicht etwas für zwei Personen?" is only polite.
  if (!party.guests) return partiesIn(clauses.join(''));
  const bySize = new Map(
    [...others, ...enlarged(party, maybe.join(''))].map((each) => [each.guests, each]),
  );
  bySize.delete(party.guests);
  return [party, ...bySize.values()];
}
