import type { Field } from './fields';

// Patterns for a heading's `wordsOf`. The cells' shape decides between meanings that share a word.

type Rule = readonly [field: Field, pattern: RegExp, unless?: RegExp];

/** About the apartment, the host or the bookkeeping, whatever other word it has. */
const OTHER_SUBJECT =
  /\b(?:objekt|inserat|listing|property|house|unit|room|zimmer|apartment|rental|wohnung|fewo|ferienwohnung|unterkunfts?|accommodation|host|gastgeber|vermieter|owner) ?(?:name|nr|nummer|number|id|type?s?)\b|name (?:der|des|of) (?:unterkunft|objekt|wohnung|inserat|property)|geburt|birth|\bfax|assistent|gruppe|group|einstellung|method|zahlungsart|zahlart|sprache|language/;

const NO_PRICE =
  /steuer|tax|mwst|\bust\b|\bvat\b|beitrag|provision|ommission|gebuehr|\bfees?\b|reinigung|clean|kaution|deposit|anzahl|rest|offen|open|\bdue\b|balance|outstanding|rabatt|discount|bezahlt|gezahlt|paid|payout|pay out|auszahl|nacht(?!ung)|naechte|night|pro tag|woche|week|person|guests|gaeste|extra|storno|refund|erstatt|kumul|%/;
const NOT_OF_THE_STAY =
  /geld|zahlung|payout|arriving by|gewuenscht|gebucht|booked|(?:buchung|rechnung|anfrage) vom|storn|cancel|\brest|faellig|frist|option|gueltig/;
const NO_GUEST =
  /mail|phone|tel|land|country|adress|address|notiz|note|kommentar|comment|nachricht|message|status|beitrag|karte|stadt|city|vorname|first|nachname|last/;

/** Of two columns with the same meaning, the earlier rule wins; so does it for a heading that fits two. */
const RULES: readonly Rule[] = [
  ['guestKey', /^kontaktkennung$/],
  ['checkIn', /anreise|ankunft|arriv|check ?in/, NOT_OF_THE_STAY],
  ['checkOut', /abreise|abfahrt|depart|check ?out/, NOT_OF_THE_STAY],
  [
    'checkIn',
    /\b(?:von|vom|ab|an|from|start|\w*beginn?|anfang|startdatum|erste[rn]?|first night|einzug|kommt|in)\b/,
    NOT_OF_THE_STAY,
  ],
  [
    'checkOut',
    /\b(?:bis|ab|to|until|till|end|\w*ende|enddatum|letzter tag|auszug|geht|out)\b/,
    NOT_OF_THE_STAY,
  ],
  [
    'period',
    /zeitraum|aufenthalt|termin|datum|belegung|reisezeit|wann|von bis|anreise|period|dates?\b|stay/,
    NOT_OF_THE_STAY,
  ],
  [
    'nights',
    /naechte|nachten|nights|uebernachtung|^(?:anzahl )?(?:uen?|nacht|n)$/,
    /preis|price|€|kosten|rate/,
  ],
  ['nights', /dauer|\btage\b|duration|length|\bdays\b/],
  ['year', /^(?:jahr|year|saison)$/],

  ['email', /mail/],
  ['phone', /handy|mobil|\bcell/],
  ['phone', /telefon|\btel\b|phone|rufnummer|festnetz|\bfon\b/],
  ['reversedName', /^(?:nach|familien)?name (?:und |u )?vorname/],
  [
    'name',
    /vor (?:und |u )?(?:nach|zu)name|name (?:und )?vorname|vorname (?:und )?(?:nach)?name|full name|first (?:and )?last/,
  ],
  ['lastName', /nachname|familienname|zuname|surname|last ?name|family name/],
  ['firstName', /vorname|first ?name|given name|forename/],
  ['booker', /gebucht von|booked by|^(?:bucher|booker)(?: name)?$/],
  ['company', /\bfirm(?:a|en)|company|unternehmen|organi[sz]ation/],
  ['houseNumber', /haus ?(?:nr|nummer)|house (?:no|number)/, /strasse|\bstr\b|street/],
  ['street', /strasse|\bstr\b|street/],
  ['city', /\b(?:wohn|heimat)?ort\b|stadt|\bcity\b|\btown\b/, /tax/],
  ['postalCode', /\bplz\b|postleitzahl|\bzip|post(?:al)? ?code/],
  ['country', /\b(?:herkunfts)?land\b|country|\bstaat\b/],
  ['address', /adresse|anschrift|address/, /mail/],

  ['childAges', /\balter\b|kinderalter|\bages?\b/],
  ['infants', /kleinkind|bab(?:y|ies)|infant|saeugling/, /bett|cot|stuhl/],
  ['guests', /erw\w* (?:und )?ki/],
  ['adults', /\berw|adult|volwassen|^e$/],
  ['children', /\bkinder(?:en)?\b|kinderzahl|\bkind\b|^k[id]?r?$|child|\bkids\b/],
  [
    'guests',
    /\bpers|\bpax\b|people|gaeste(?:zahl|anzahl)?\b|guests|guest count|occupan|reisende|urlauber|travell?ers|party|belegung|^(?:anz|anzahl|p|wie ?viele)$/,
    /preis|price|€|beitrag|tax|steuer/,
  ],

  ['resortTaxOpen', /^gaestebeitrag offen/],
  ['resortTax', /^gaestebeitrag €$/],
  ['cancellationFee', /storno(?:gebuehr|kosten)|cancell?ation (?:fee|charge)/],
  [
    'commissionPercent',
    /(?:\bprov|ommission).*(?:%|satz|prozent|percent|\brate)|% (?:prov|.ommission)/,
    /\d %/,
  ],
  ['commission', /provision|\bprov\b|ommission/, /mwst|\bust\b|\bvat\b/],
  ['commissionPercent', /^(?:provision|prov|.ommission)$/],
  [
    'commission',
    /(?:service|portal|vermittlungs|plattform|platform|channel|host|ota) ?(?:gebuehr|fee|kosten)|gebuehr\w* (?:portal|plattform)|^(?:gebuehr(?:en)?|fees?)(?: €| eur)?$/,
    /guest|gast\b/,
  ],
  ['nightly', /(?:pro|je|per|preis|price|€) (?:nacht|night|tag)\b|(?:nacht|tages)preis|nightly/],
  ['cleaning', /reinigung|cleaning/],
  ['extras', /^extras €$/],
  [
    'depositPaid',
    /(?:anzahlung|deposit|prepayment) (?:erledigt|erhalten|bezahlt|eingegangen|am|paid|received)/,
  ],
  ['deposit', /anzahlung|angezahlt|prepayment|down ?payment|^deposit|^anz$/],
  [
    'paidOn',
    /bezahlt|gezahlt|zahlungs?(?:datum|eingang)|paid|payment date/,
    /anzahlung|kurtaxe|beitrag/,
  ],
  [
    'paidAmount',
    /\b(?:bezahlt|gezahlt|erhalten|paid|received)|zahlungseingang/,
    /paid out|kurtaxe|beitrag/,
  ],
  [
    'paid',
    /\b(?:bezahlt|gezahlt|bez|paid)\b|zahl(?:ungs)?status|payment status|^zahlung$/,
    /paid out|kurtaxe|beitrag/,
  ],
  [
    'total',
    /(?:gesamt|end|final|brutto|total|gross).*(?:preis|betrag|summe|price|amount|einkuenfte|earnings)|^(?:gesamt|total|brutto|gross)(?: €| eur| euro)?$/,
    /provision|ommission|tax|steuer|paid|bezahlt|payout|reinigung|clean/,
  ],
  [
    'payout',
    /auszahlung|ausgezahlt|payout|paid out|einkuenfte|earnings|\bnet(?:to)?\b/,
    /gross|brutto/,
  ],
  ['total', /rechnungsbetrag|zahlbetrag|^zu zahlen|gesamt|total|summe/, NO_PRICE],
  ['total', /preis|price/, NO_PRICE],
  [
    'total',
    /betrag|amount|miete|mietzins|\brent\b|umsatz|einnahme|erloes|entgelt|revenue|income|kosten|cost|charge|value|wert\b|€|\beuro?\b/,
    NO_PRICE,
  ],
  ['total', /^(?:unterkunft|logis)$/],
  ['currency', /waehrung|currency/],

  [
    'cancelled',
    /storn|cancel|abgesagt/,
    /bedingung|policy|frist|grund|reason|gebuehr|fee|kostenlos|free|bis|until|bar\b|moeglich|versich/,
  ],
  ['status', /status|\bstand\b|zustand|^state$/],
  [
    'bookedOn',
    /gebucht|buchungs(?:datum|tag)|buchung vom|eingetragen|erstellt|angelegt|bestaetigt|reserviert am|booked|(?:booking|reservation) date|created/,
  ],
  [
    'source',
    /quelle|portal|kanal|plattform|\bueber\b|\bvia\b|vermittl|buchungsweg|source|channel|platform|referr?er|\bota\b|\bsite\b/,
  ],
  ['kind', /^(?:typ|type|art|buchungsart|(?:booking|transaction) type)$/],
  [
    'reference',
    /(?:buchung|reservierung|bestaetigung|vorgang|book|reservation|confirmation|\bres)\w* ?(?:nummer|nr|code|id|number|no|ref|#)/,
  ],
  ['reference', /^(?:buchung|id|position|code|referenz|ref|reference)$/],
  ['wishes', /wuensch|wunsch|request/, /gewuenscht/],
  [
    'notes',
    /bemerkung|anmerkung|\bbem\b|notiz|kommentar|hinweis|sonstiges|\binfos?\b|besonderheit|remark|\bnotes?\b|comment|memo/,
  ],

  ['name', /(?:gast|gaeste|guest|kunden?|mieter|customer)s? ?name|name (?:des|der|of)/],
  ['name', /\bnamen?\b/, NO_GUEST],
  [
    'name',
    /gast\b|gaeste\b|guest|mieter|kunde|familie|urlauber|reisende|\bwer\b|customer|client|tenant|travell?er|inquirer|anfragende|renter|\bwho\b/,
    NO_GUEST,
  ],
  ['email', /kontakt|contact/],
  ['phone', /kontakt|contact/],
  ['name', /kontakt|contact|ansprechpartner/, /kennung/],
  ['checkIn', /^(?:datum|date|tag)$/],
];

/** What a heading may mean, the likeliest first. A lower rank wins. */
export function meaningsOf(heading: string): { field: Field; rank: number }[] {
  // "Miete inkl. Endreinigung" is about the rent.
  const words = heading.replace(
    / (?:in[ck]l\w*|ex[ck]l\w*|zzgl|ohne|mit|nach (?=rabatt|abzug)\w+|without)\b.*/,
    '',
  );
  if (words.length > 60 || OTHER_SUBJECT.test(words)) return [];
  return RULES.flatMap(([field, pattern, unless], rank) =>
    pattern.test(words) && !unless?.test(words) ? [{ field, rank }] : [],
  );
}
