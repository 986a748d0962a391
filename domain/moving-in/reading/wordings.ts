import {
  BOOKING_SOURCE_LABELS,
  type BookingSource,
  type BookingStatus,
} from '../../bookings/booking-values';
import { keysOf } from '../../keys-of';
import { textOf, type Cell } from '../../sheets/sheet';
import { wordsOf } from '../../sheets/table';

// What cells say in words. Each pattern is for a cell's `wordsOf`, and the first that fits wins.

const firstFitting = <Value>(rules: readonly (readonly [Value, RegExp])[], words: string) =>
  rules.find(([, pattern]) => pattern.test(words))?.[0];

/** The value whose label in our own export this is. */
export const labelled = <Value extends string>(labels: Record<Value, string>, words: string) =>
  keysOf(labels).find((value) => wordsOf(labels[value]) === words);

const SOURCES: readonly (readonly [BookingSource, RegExp])[] = [
  ['AIRBNB', /air ?b ?n ?b/],
  [
    'DIRECT',
    /dire[ck]t|manu[ae]l|website|webseite|homepage|internet|privat|stamm|empfehlung|eigene|selbst|walk in|booking engine/,
  ],
  ['BOOKING_COM', /^booking$|booking ?(?:com|de)\b|\b(?:bcom|bdc)\b|(?:ueber|via) booking/],
  [
    'BOOKING_PLATFORM',
    /vrbo|home ?away|expedia|traum|holidu|home ?to ?go|casamundo|novasol|e ?domizil|check ?24|ferienwohnungen|tourist|agentur|portal/,
  ],
  ['PHONE', /telefon|\btel\b|anruf|phone|whats ?app/],
  ['CONTACT_FORM', /formular/],
  ['EMAIL', /^(?:per )?(?:e ?)?mail$/],
];

export function sourceIn(words: string): BookingSource | undefined {
  if (/fe ?wo ?direkt/.test(words)) return 'BOOKING_PLATFORM';
  return labelled(BOOKING_SOURCE_LABELS, words) ?? firstFitting(SOURCES, words);
}

const STATUSES: readonly (readonly [BookingStatus, RegExp])[] = [
  ['CONFIRMED', /(?:nicht|not|non) (?:storn|cancel)|stornierbar|stornofrist/],
  ['NO_SHOW', /no ?show|nicht (?:erschienen|angereist|gekommen)/],
  [
    'CANCELLED',
    /storn|cancel|annul|abgesagt|absage|abgelehnt|declin|reject|denied|expired|abgelaufen|zurueckge(?:zogen|treten)|ruecktritt|withdrawn|geloescht|deleted/,
  ],
  ['COMPLETED', /^abgeschlossen$/],
  [
    'PENDING',
    /anfrage|angefragt|angebot|unbestaetigt|[ie]nquiry|request|quote|unconfirmed|^(?:ausstehend|pending)$/,
  ],
];

/** Whatever does not say otherwise is a firm booking, since nights wrongly left free do the most harm. */
export const statusIn = (words: string): BookingStatus =>
  firstFitting(STATUSES, words) ?? 'CONFIRMED';

const CALLED_OFF = /\b(?:storno|storniert|stornierung|abgesagt|absage|cancell?ed)\b/;
const ONLY_TERMS =
  /\b(?:bis|frei|kostenlos|kostenfrei|moeglich|nicht|kein\w*|evtl|\w*versicher\w*|angefragt|until|not)\b/;
/** What may come before the word where the stay itself is meant, unlike in "Frühstück storniert". */
const LEAD_IN =
  /^(?:(?:der|die|vom|gast|buchung|hat|haben|wurde|ist|leider|kurzfristig|krank|am|\d+|wegen \w+) )*$/;

/** Whether a remark says that its stay is cancelled, or only has the word in it. */
export function cancellationIn(words: string): 'stated' | 'mentioned' | undefined {
  const at = words.search(CALLED_OFF);
  if (at < 0) return undefined;
  const isTerms = /^storn(?:o|ierung)\b/.test(words.slice(at)) && ONLY_TERMS.test(words);
  return LEAD_IN.test(words.slice(0, at)) && !isTerms ? 'stated' : 'mentioned';
}

export type PaymentState = 'OPEN' | 'DEPOSIT' | 'PAID';

const PAYMENT_STATES: readonly (readonly [PaymentState, RegExp])[] = [
  [
    'DEPOSIT',
    /angezahlt|anzahlung (?:\w*zahlt|erhalten|ok)|^anzahlung$|teil|partial|partly|deposit/,
  ],
  ['OPEN', /offen|unbezahlt|nicht |unpaid|not |ausstehend|outstanding|\bdue\b/],
  ['PAID', /bezahlt|gezahlt|beglichen|ueberwiesen|\bpaid\b|^bar$/],
];

export const paymentStateIn = (words: string) => firstFitting(PAYMENT_STATES, words);

export const saysNo = (cell: Cell): boolean =>
  /^(?:|n|nein|no|falsch|false|0(?:[.,]00?)?(?: ?€)?|[-–—☐])$/i.test(textOf(cell));

export const saysYes = (cell: Cell): boolean =>
  /^(?:x|j|y|ja|yes|wahr|true|1|ok|erledigt|[✓✔☑✅])(?![\p{L}\d])/iu.test(textOf(cell));

/** A line of an account, such as a payout or a correction. */
export const isBookkeeping = (kind: string): boolean =>
  /payout|auszahlung|adjust|anpassung|korrektur|resolution|loesung|pass through|tax|steuer|fee\b|gebuehr/.test(
    kind,
  );

export const isClosure = (words: string): boolean =>
  /^(?:eigen(?:nutzung|belegung|bedarf)|gesperrt|sperr(?:e|ung|zeit)|blockiert|blocked|closed|not available|owner (?:stay|block)|renovierung|wartung|maintenance)\b/.test(
    words,
  );

export const isSum = (words: string): boolean =>
  /^(?:\w*summe|gesamt\w*|insgesamt|(?:sub|grand )?totals?|sum|uebertrag|durchschnitt|ergebnis)\b|^(?:einnahmen|umsatz)(?: \d{4})?$/.test(
    words,
  );
