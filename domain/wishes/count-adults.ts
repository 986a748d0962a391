import { sum } from '../money/cents';
import { SENTENCE_END } from './date-places';
import { COUNT, countOf, ORDINAL_STEM, ordinalOf } from './number-words';
import {
  ADJECTIVES,
  ADULTS,
  all,
  CHILDREN,
  has,
  labelled,
  OURS,
  PARTNER,
  PEOPLE,
  RELATIVE,
} from './party-words';

const DUTCH_PARTIES = ['twee', 'drie', 'vier', 'vijv', 'zess'];
const WRITER = '\\b(?:ich|mich|mir|i|me|myself|ik)\\b';
const TOGETHER = `\\b(?:(?:und|and|en|sowie) ${WRITER}|${WRITER}(?: \\([^)]{0,40}\\))?(?:,| und| and| en) (?:${OURS}|${COUNT})\\b|, ${WRITER} (?:und|and)|(?:mit|with|met) (?:${OURS}|eine[mr]|a) )`;
const COUPLE =
  '\\b(?:(?:ehe|rentner|senioren)paar|oma(?:,| und) opa|paerchen|(?:als|junges|aelteres|sind ein) paar|ein paar(?= mit| aus|,|\\))|wir (?:beide|zwei|eltern)|uns (?:beide|zwei)|a(?: \\w+)? couple(?! of)|both of us|echtpaar)\\b';
const ALONE =
  '\\b(?:alleine?|alleinreisend\\w*|einzelperson|alone|nur (?:fuer )?m?ich|just me|on my own|by myself|(?<!meiner |meinem |und )(?:mutter|vater|mama|papa) mit|solo|alleen)\\b';

/** Each count of one of the nouns, with the noun. A limit, a price or a part counts nobody. */
const inProse = (nouns: string, text: string) =>
  all(
    `(?<!\\b(?:pro|je|ab|maximal|max\\.|bis|bis zu|up to|statt|anstatt|als|davon|nicht|not) )(${COUNT}) ?x? ?(${nouns})(?![a-z]|:(?! ?\\d+ ?(?:und|,)))(?! (?:mehr|weniger|extra|zusaetzlich))(?<!\\b(?:eine person|a guest)(?= (?:ist|hat|sitzt|kommt|reist|braucht|davon|von|of|is|has)\\b))`,
    text,
  ).map(([, count = '', noun = '']) => ({ count: countOf(count), noun }));

/** Every size that the text gives the whole party. What is said of "us" comes first. */
export function statedTotals(text: string): number[] {
  const nouns = `(?:anzahl (?:der )?)?(?:${PEOPLE})|personen(?:an)?zahl|gaeste(?:an)?zahl`;
  const phrases = all(
    `(${COUNT})[ -]?koepfig|\\b(?:family|party|group) of (${COUNT})\\b|(${COUNT}) of us\\b|\\bzu (\\d)\\.?t\\b|\\b(?:fuer uns|wir(?= \\w+ (?:moecht|wuerd|such|komm|woll))) (drei|vier|fuenf)(?! (?!moecht|wuerd|such|komm|woll)[a-z])|\\b(?:wir sind|wir waeren|sind wir|we are|zijn met)(?: zu| insgesamt| nur| noch| aber| jetzt| nun| doch| dann)* (${COUNT})(?=[.,:!]| ?\\(|\\s*$| (?:${PEOPLE}))|\\b(?:fuer|for) ([1-6]|zwei|drei|vier|two|three|four)(?=[.!?](?!\\d)|\\s*$)`,
    text,
  );
  const counts = [
    ...labelled(nouns, text).map((match) => countOf(match[2] ?? '')),
    ...all(`(?<!statt |nicht )\\bzu (${ORDINAL_STEM})\\b`, text).map(([, stem = '']) =>
      ordinalOf(stem),
    ),
    ...all("\\bmet z'?n (\\w{4})", text).map(([, stem = '']) => DUTCH_PARTIES.indexOf(stem) + 2),
    ...phrases.map((match) => countOf(match.slice(1).find(Boolean) ?? '')),
    ...inProse(nouns, text).map(({ count }) => count),
  ];
  return [...new Set(counts)].filter(Boolean);
}

/** "Meine Frau", "eine Freundin", "die Oma": each once, and parents as two. */
function companionsIn(text: string, nouns = `${PARTNER}|${RELATIVE}`): number {
  const found = all(
    `\\b(?:${OURS}|(?:mit|und|plus|with|and) (?:eine[mr]?|a|die|der|dem)|(?:und|plus|\\+)(?= o[mp]a)) ${ADJECTIVES}(${nouns})\\b`,
    text,
  );
  const distinct = new Set(found.map(([, noun = '']) => noun));
  // "Meine Schwester mit ihrem Mann": he is not the writer's.
  const theirs = all(
    `\\b(?:mit|und|with|and) (?:(?:ihr|sein)e?[mnr]?|her|his) (?:${PARTNER})\\b`,
    text,
  );
  return sum([...distinct].map((noun) => (/eltern|parents/.test(noun) ? 2 : 1))) + theirs.length;
}

/** Adults who are named, not counted: "meine Frau und ich", "ein Ehepaar", "ich reise allein". */
function namedAdults(text: string, sentences: string[]): number | undefined {
  const couples = all(`(${COUNT}) (?:befreundete )?(?:(?:ehe)?paaren?|couples)`, text)[0]?.[1];
  if (couples) return 2 * countOf(couples);
  const couple = sentences.find((sentence) => has(COUPLE, sentence));
  if (couple) {
    const second = has('(?:mit|und) (?:einem |ein )?befreundete', couple) ? 2 : 0;
    return 2 + second + companionsIn(couple.replace(new RegExp(COUPLE), ''), RELATIVE);
  }
  const ours = sentences.filter((sentence) => has(TOGETHER, sentence)).join('. ');
  const companions = companionsIn(ours);
  // "Wir kommen mit meiner Mutter" does not say how many "wir" are.
  const counted =
    has(WRITER, ours) || companionsIn(ours, PARTNER) > 0 || !has('\\b(?:wir|we)\\b', ours);
  if (companions > 0) return counted ? 1 + companions : undefined;
  const withChildren = `${WRITER}[^.]{0,80}\\b(?:mit|und|with|and) (?:mein\\w*|my) (?:${COUNT} )?${ADJECTIVES}(?:${CHILDREN})\\b|\\b(?:${CHILDREN})(?: \\([^)]{0,40}\\))? und ich\\b`;
  return has(ALONE, text) || has(withChildren, text) ? 1 : undefined;
}

/** `stated` in figures, `named` by who they are, and `mentioned` beside the writer. */
export function countAdults(text: string) {
  const sentences = text.split(SENTENCE_END);
  const sentence = sentences.find((each) => inProse(ADULTS, each).length > 0) ?? '';
  const byNoun = new Map(
    inProse(ADULTS, sentence)
      .reverse()
      .map(({ count, noun }) => [noun.slice(0, 3), count]),
  );
  const figures = sum([...byNoun.values()]);
  // "Ich und zwei Freundinnen" are three, and "2 Erwachsene und die Oma" too.
  const writer = has(
    `(?:${WRITER}[^.]{0,80}\\b(?:mit|und|with|and)|mit) (?:${OURS} )?${COUNT} (?:freund|kolleg|friend|schwester)|(?:freund\\w*|kolleg\\w*|friends) (?:und|and) ${WRITER}`,
    sentence,
  );
  const added = all(`(?:${ADULTS})(,? (?:und|plus|\\+|and) .{0,30})`, sentence)[0]?.[1] ?? '';
  const [label] = labelled(ADULTS, text);
  const inWords = figures ? figures + Number(writer) + companionsIn(added, RELATIVE) : undefined;
  return {
    stated: label ? countOf(label[2] ?? '') : inWords,
    named: namedAdults(text, sentences),
    mentioned: figures + companionsIn(text),
  };
}
