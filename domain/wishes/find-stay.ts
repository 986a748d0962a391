import { addYears, countNights, daysBetween, type Day, type Stay } from '../days/day';
import { LIMITS } from '../limits';
import { splitQuoted } from '../mail/own-words';
import { anyOf, fold } from '../mail/plain-text';
import { maskDates } from './date-mentions';
import { findParty } from './find-party';
import { findCandidates, type Candidate } from './stay-candidates';

interface Party {
  /** With the children; absent where the text does not say. */
  guests?: number;
  childAges: number[];
}

export type Reading = Stay & Party;

/** The likeliest reading of a mail, and the others that its words allow. */
export interface FoundStay extends Reading {
  alternatives: Reading[];
}

/** Longer than this, two dates are a season or a deadline more likely than a holiday. */
const MAX_NIGHTS = 190;
const MAX_DATES = 200;

const ASKING = anyOf(
  /wieder (?:kommen|buchen)|erneut|naechste[sn] jahr|moecht|wuerd|haetten|frei\b|such|miet|buchen|reservier|benoetig|brauch|anfrag/,
  /again|would|available|looking for/,
);
const NOT_A_STAY = anyOf(
  /nicht (?:\w+ )?(?:erreichbar|zu erreichen|im buero|im haus)|ausser haus|abwesend|out of (?:the )?office|unreachable/,
  /betriebsferien|geschlossen|geoeffnet|gueltig|gesperrt|sperrung|wartungs|abrechnungszeitraum|leistungszeitraum|valid\b/,
  /findet\b.*\bstatt|krankenhaus|aktion\b|dienstreise/,
);
const IN_THE_PAST = anyOf(
  /(?:waren|war)\b|verbracht|gewohnt|(?:letzte|vergangene|vorige)[nms]? (?:jahr|sommer|herbst|mal|aufenthalt|urlaub)|damals/,
  /stayed|last (?:year|summer|time)|we were (?:with|at|in|your)/,
);
const LOOKING_BACK =
  /dank|rechnung|vergessen|liegen ?(?:ge)?lassen|aufenthalt|kaution|thank|invoice/;
const CALLED_OFF = anyOf(
  /(?:muess|muss|moecht|hiermit|leider|bitte).*(?:stornier|absag)|storniere\b|stornieren (?:wir|sie)|storniert|stornierung (?:der|unserer|meiner|fuer)/,
  /(?:have to|must|need to|like to|please) cancel|cancell?ed/,
);
const GIVEN_UP_BEFORE =
  /\b(?:statt|anstatt|anstelle|instead of|rather than|urspruenglich|bisher\w*|originally|nicht(?: mehr)?|not)\b[^{},]{0,25}$/;
const GIVEN_UP_AFTER =
  /^[^{},]{0,40}\b(?:(?:schon|bereits|leider) (?:\w+ )?(?:belegt|vergeben|ausgebucht)|(?:geht|klappt|passt|koennen)[\w ]{0,25} nicht|leider nicht|nicht (?:mehr )?(?:frei|moeglich|kommen)|is (?:taken|booked)|n.t (?:work|available))|^ (?:auf|to) (?:\w+ ){0,3}\{/;
const SECOND_CHOICE =
  /\b(?:alternativ\w*|ersatzweise|notfalls|ansonsten|sonst|otherwise|oder|or)\b[^{}]{0,40}$/;
const WISHED =
  /\b(?:stattdessen|lieber|liebsten|sondern|nehmen|verschieb\w*|umbuch\w*|verlaenger\w*|neue[rn]?|instead|prefer)\b/;
const ALREADY_BOOKED =
  /\b(?:gebucht|unsere[r]? buchung|meine[r]? buchung|booked|\w*ferien (?:sind|gehen|dauern))\b/;

/** The part of the sentence that speaks of this period and of no other. */
function clauseOf({ before, after }: Candidate): string {
  const turn =
    /[,;] (?:und |aber |nun |jetzt |dieses |diesmal )| und (?=\w* ?(?:moecht|wuerd|woll))| and would | but /;
  const leading = before.split('}').at(-1)?.split(turn).at(-1);
  return `${leading} ${
    after
      .split('{')[0]
      ?.split(turn)[0]
      ?.split(/, (?:da|weil|wir|ich|damals|wie)\b/)[0]
  }`;
}

function isAskedFor(candidate: Candidate, today: Day): boolean {
  const clause = clauseOf(candidate);
  const { checkIn } = candidate;
  // Without a year, a holiday that has just ended reads as one in almost a year's time.
  const justOver =
    daysBetween(today, checkIn) > 300 &&
    daysBetween(today, checkIn) <= 366 &&
    LOOKING_BACK.test(clause);
  const asking = ASKING.test(clause);
  return (
    checkIn >= today &&
    checkIn <= addYears(today, LIMITS.arrivalYearsAhead) &&
    countNights(candidate) <= MAX_NIGHTS &&
    (asking || !NOT_A_STAY.test(clause)) &&
    !(CALLED_OFF.test(clause) && !/kostenlos|kostenfrei|falls|wenn/.test(clause)) &&
    (asking || candidate.hasYear || !(IN_THE_PAST.test(clause) || justOver))
  );
}

/** Of several periods, the one that the writer wants now ranks highest. */
function rank(candidate: Candidate): number {
  const { before, after } = candidate;
  if (GIVEN_UP_BEFORE.test(before) || GIVEN_UP_AFTER.test(after)) return 0;
  const clause = clauseOf(candidate);
  if (ALREADY_BOOKED.test(clause)) return 1;
  if (SECOND_CHOICE.test(before)) return 2;
  return WISHED.test(clause) ? 4 : 3;
}

function search(text: string, today: Day): { stay?: Stay; masked: string } {
  const { masked, dates } = maskDates(fold(text), today);
  const candidates = dates.length > MAX_DATES ? [] : findCandidates(masked, dates, today);
  const [best] = candidates
    .filter((candidate) => isAskedFor(candidate, today))
    .sort((a, b) => rank(b) - rank(a));
  return { stay: best && { checkIn: best.checkIn, checkOut: best.checkOut }, masked };
}

/**
 * The stay and party that a mail written on `today` asks for, as far as it says. Quoted text and
 * the signature do not count.
 */
export function findWish(
  mail: { subject: string; text: string },
  today: Day,
): Partial<Stay> & Omit<FoundStay, keyof Stay> {
  const words = splitQuoted(mail.text).own.split(/^--$/m)[0] ?? '';
  // The subject of an answer is quoted text too.
  const subject = /^(?:re|aw|antw|wg|fwd?)\b/i.test(mail.subject) ? '' : mail.subject.slice(0, 300);
  const whole = search(`${words}\n\n${subject}`, today);
  return { ...whole.stay, ...findParty(whole.masked), alternatives: [] };
}

/** The wish of a mail that names its dates. */
export function findStay(
  mail: { subject: string; text: string },
  today: Day,
): FoundStay | undefined {
  const { checkIn, checkOut, ...rest } = findWish(mail, today);
  return checkIn && checkOut ? { checkIn, checkOut, ...rest } : undefined;
}
