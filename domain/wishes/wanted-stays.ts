import { addYears, countNights, daysBetween, type Day, type Stay } from '../days/day';
import { LIMITS } from '../limits';
import { anyOf } from '../mail/plain-text';
import type { Candidate } from './stay-candidates';
import { nightsNear } from './stay-length';

/** Longer than this, two dates are a season or a deadline more likely than a holiday. */
const MAX_NIGHTS = 190;
const USUAL_NIGHTS = 21;

const ASKING = anyOf(
  /wieder (?:kommen|buchen)|erneut|naechste[sn] jahr|moecht|wuerd|haetten|frei\b|such|miet|buchen|reservier|benoetig|brauch|anfrag|kostet|ginge|wie (?:sieht|waere)/,
  /again|would|available|looking for|vrij\b|beschikbaar|graag/,
);
const NOT_A_STAY = anyOf(
  /nicht (?:\w+ )?(?:erreichbar|zu erreichen|im buero|im haus)|ausser haus|abwesend|out of (?:the )?office|unreachable/,
  /betriebsferien|geschlossen|geoeffnet|gueltig|gesperrt|sperrung|wartungs|abrechnungszeitraum|leistungszeitraum|valid\b/,
  /findet\b.*\bstatt|krankenhaus|aktion\b|saison\b|kurtaxe|gaestebeitrag|dienstreise/,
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
  /\b(?:statt|anstatt|anstelle|instead of|rather than|urspruenglich|bisher\w*|originally|ausser|except|(?<!sie |ob )nicht(?: mehr)?|not)\b[^{},]{0,25}$/;
const GIVEN_UP_AFTER =
  /^ (?:belegt|vergeben|ausgebucht)|^[^{},]{0,40}\b(?:(?:woanders|anderweitig) (?:unterge|gebucht|etwas)|(?:schon|bereits|leider|als|ja|ist|sind) (?:\w+ )?(?:belegt|vergeben|ausgebucht)|(?:geht|klappt|passt|koennen)[\w ]{0,25} nicht|(?:leider|doch) nicht|nicht (?:mehr )?(?:frei|moeglich|kommen)|is (?:taken|booked)|n.t (?:work|available))/;
/** "Ist … schon belegt?" and "falls … nicht geht" give nothing up. */
const ONLY_WONDERS =
  /(?:^ ?|, )(?:ist|sind|geht|waere|is)\b[^,]*$|\b(?:ob|falls|wenn|sollte|if)\b[^,]*$/;
const SECOND_CHOICE =
  /\b(?:alternativ\w*|ersatzweise|notfalls|ansonsten|sonst|otherwise|oder|or|of(?= van)|(?:ginge|geht|waere|koennten|wuerden)(?: \w+)? auch)\b[^{}]{0,40}$/;
const WISHED =
  /\b(?:stattdessen|lieber|liebsten|sondern|nehmen|verschieb\w*|umbuch\w*|verlaenger\w*|neue[rn]?|instead|prefer)\b/;
const ALREADY_BOOKED =
  /\b(?:gebucht|hatten|(?:unsere|meine)r? buchung|(?:die|der) buchung vom|booked|(?:unser|mein)e[nmr]? (?:aufenthalt|reservierung))\b/;
const TO_BE_CHANGED =
  /verlaengern|verkuerzen|schieben|verlegen|(?:schon|erst) am \{|(?:tage?|nacht|naechte|woche) (?:frueher|spaeter|laenger|dranh|anhaeng)|extend|postpone/;
/** "Wir sind vom 1. bis 8. Mai auf Norderney und danach …" */
const SPENT_ELSEWHERE =
  /^[^{]{0,80}\b(?:danach|anschliessend|im anschluss|davor|vorher|afterwards)\b/;
const SCHOOL_HOLIDAYS = /ferien\b|school holidays|vakantie/;
const OCCASION =
  /ferien\b|urlaub|holidays|vakantie|kurs|seminar|tagung|messe|festival|turnier|reha\b|\bkur\b|hochzeit|conference/;
const PART_OF_STAY = /dazu|davon|besuch|mindest|minimum|erste[n]? |letzte[n]? |join/;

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

/** "Eine Woche zwischen dem 1. und 31. Juli" names the time to search in, and no stay. */
function isWindow(candidate: Candidate, masked: string): boolean {
  const { at, before, after } = candidate;
  const clause = clauseOf(candidate);
  if (/irgendwann|sometime|any ?time/.test(clause)) return true;
  if (SCHOOL_HOLIDAYS.test(clause) && countNights(candidate) > USUAL_NIGHTS) return true;
  const sentence = `${before.split('}').at(-1)} ${after.split('{')[0]}`;
  const framed = /zwischen|zeitraum|in der zeit|between|urlaub|ferien/.test(clause);
  const around = framed ? masked.slice(at - before.length, at + after.length + 120) : sentence;
  const nights = PART_OF_STAY.test(around) ? undefined : nightsNear(around, before.length);
  return nights !== undefined && nights < countNights(candidate) - 2;
}

const RANKS = { givenUp: 0, background: 1, secondChoice: 2, named: 3, askedFor: 4, preferred: 5 };

function rank(candidate: Candidate): number {
  const { before, after } = candidate;
  const refused = GIVEN_UP_AFTER.test(after) && !ONLY_WONDERS.test(before);
  if (refused || GIVEN_UP_BEFORE.test(before) || /^ (?:auf|to) (?:\w+ ){0,3}\{/.test(after))
    return RANKS.givenUp;
  const clause = clauseOf(candidate);
  if (ALREADY_BOOKED.test(clause) && !/\b(?:auf|to) (?:de[nm] )?$/.test(before))
    return TO_BE_CHANGED.test(before + after) ? RANKS.givenUp : RANKS.background;
  if (/\b(?:sind|bin|are) (?:\w+ )?$/.test(before) && SPENT_ELSEWHERE.test(after))
    return RANKS.givenUp;
  if (SECOND_CHOICE.test(before)) return RANKS.secondChoice;
  if (WISHED.test(clause)) return RANKS.preferred;
  if (ASKING.test(clause) || /komm|anreis|bleib|\bstay/.test(clause)) return RANKS.askedFor;
  return OCCASION.test(clause) || countNights(candidate) > USUAL_NIGHTS
    ? RANKS.background
    : RANKS.named;
}

/** The periods that the writer may want, the likeliest first, each once. */
export function wantedStays(candidates: Candidate[], masked: string, today: Day): Stay[] {
  const ranked = candidates
    .filter((candidate) => isAskedFor(candidate, today) && !isWindow(candidate, masked))
    .map((candidate) => ({ ...candidate, rank: rank(candidate) }))
    .sort((a, b) => b.rank - a.rank);
  // A period that only sets the scene counts where the text names no other.
  const least = Math.min(RANKS.secondChoice, Math.max(RANKS.background, ranked[0]?.rank ?? 0));
  const stays = ranked
    .filter((each) => each.rank >= least)
    .map(({ checkIn, checkOut }) => [checkIn + checkOut, { checkIn, checkOut }] as const);
  return [...new Map(stays).values()];
}
