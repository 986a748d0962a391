import { anyOf } from '../mail/plain-text';
import { near, type WordingRule } from './wording-rule';

const SEND =
  /ueberweis|weiter(?:zu)?leit|leiten sie|send|schick|zahl|transfer|forward|wire|remit|refund|erstatt|pay\b/;
const REST =
  /rest(?:betrag|summe|geld|lichen)?\b|differenz|ueberschuss|ueberschuessig|mehrbetrag|zu ?viel|balance|remainder|remaining|excess|difference|surplus|the rest|extra (?:funds|money)/;
const THIRD_PARTY =
  /\b(?<!(?:rechnung|bestaetigung|invoice|confirmation)[^.]{0,50})(?:an|to) (?!ihr|your|die agentur)(?:\w+ ){0,2}\w*(?:agent(?:ur|en|in)?|agency|fahrer|driver|chauffeur|spedit\w+|dolmetscher|interpreter|translator|vermittler|shipper|movers?|caterer|consultant|logisti\w+|transport\w*|reiseleiter|planner)\b/;
const MONEY = { indicator: 'financial_request' } as const;

/** Overpayment, advance fees, blackmail and invented bills. */
export const MONEY_WORDING: WordingRule[] = [
  {
    ...MONEY,
    points: 30,
    reason: 'Geld soll auf einem Weg fließen, der sich nicht zurückholen lässt.',
    all: [
      anyOf(
        /western union|money ?gram|ria money|paysafe|bitcoin[ -]?(?:adresse|address|wallet)|btc[ -](?:adresse|address|wallet)/,
        near(
          /bitcoins?\b|btc\b|usdt/,
          /ueberweisen sie|zahlen sie|senden sie|transfer|send \S*\d|pay me/,
        ),
      ),
    ],
  },
  {
    ...MONEY,
    points: 20,
    reason: 'Es wird Zahlung per Scheck angeboten; Schecks platzen oft erst nach Wochen.',
    all: [
      anyOf(
        /(?:bank|verrechnungs|firmen|bar)?schecks?\b|cheques?\b|(?:cashier'?s?|certified|bank|company) check\b(?![ -](?:in|out))|bank draft|money order|(?:pay|payment) (?:by|with|via) (?:a )?check\b|(?:send|mail|issue) (?:you )?a check\b/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 50,
    reason: 'Ein Teil der Zahlung soll an Dritte weitergeleitet werden.',
    all: [
      near(SEND, THIRD_PARTY),
      new RegExp(`${REST.source}|belasten|charge|abzieh|deduct|behalten`),
    ],
  },
  {
    ...MONEY,
    points: 25,
    reason: 'Es soll zu viel gezahlt und der Rest zurückgeschickt werden.',
    all: [
      anyOf(
        /zu ?viel|ueberzahl|mehr als (?:die|den|der) (?:miete|preis|betrag)|hoeheren betrag|overpa|in excess|more than (?:the|your) (?:rent|price|cost|total)|behalten (?:sie )?(?:die|ihre)|ziehen sie|deduct|versehen|irrtuemlich|mistake/,
      ),
      near(REST, /zurueck|erstatt|weiter|refund|return|send|wire|forward/),
    ],
  },
  {
    ...MONEY,
    points: 30,
    reason: 'Eine Erstattung soll auf ein anderes Konto gehen.',
    all: [
      near(
        /zurueck|erstatt|refund|differenz|difference|excess/,
        /(?:andere[sn]|auslaendische[sn]) (?:bank)?konto|konto (?:meine[rs]|unsere[rs]) |(?:different|another) (?:bank )?(?:account|card)/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 40,
    reason: 'Vor einer Auszahlung soll erst eine Gebühr gezahlt werden.',
    all: [
      near(
        /(?:bearbeitungs|freischalt(?:ungs)?|freigabe|transfer|transaktions|aktivierungs|zoll|versand|versicherungs)gebuehr|(?:processing|release|transfer|clearance|activation|customs|upgrade) fee|gebuehr von|fee of/,
        /vorab|zuerst|zunaechst|im voraus|freizu|freigegeben|freigabe\b|um (?:das|den|die|ihr\w*) \w+ zu erhalten|upfront|in advance|first|to (?:release|receive|claim)|paket|parcel/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 30,
    reason: 'Eine angebliche Zahlung soll erst über einen Link angenommen werden.',
    suggests: 'PHISHING',
    all: [
      anyOf(
        /(?:um|zum) (?:das geld|die zahlung|den betrag|die anzahlung) (?:zu )?(?:erhalten|empfangen|anzunehmen|freizugeben)|(?:geld|zahlung|zahlungs) ?(?:erhalten|empfangen|annehmen|empfang) ?:|to (?:receive|accept|claim) (?:the|your) (?:money|payment|funds)/,
      ),
      /link|http|klick|click|karte|card/,
    ],
  },
  {
    ...MONEY,
    points: 45,
    reason: 'Ein Vermögen, ein Erbe oder ein Gewinn wird versprochen.',
    all: [
      anyOf(
        /erbschaft|nachlass|erbe\b|verstorben|vermoegen|lotterie|gewinner|gewonnen|spende|beguenstigte|next of kin|inheritance|beneficiary|lottery|you have won|late (?:husband|father|client)|deceased|foreign (?:account|partner)|donation|consignment/,
      ),
      /\bmillion|\bmio\b|\d[.,]\d{3}[.,]\d{3}|\d{3}[.,]000\b/,
      anyOf(
        /(?:kontaktieren|antworten|senden|melden) sie|ihre (?:hilfe|daten|bankverbindung)|ihr(?:en)? (?:konto|anteil)|your (?:assistance|account|bank|share|full name|co-?operation|claim)|contact (?:me|our|my)/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 25,
    reason: 'Ein vertrauliches Geschäft mit Gewinnanteil wird angeboten.',
    all: [
      anyOf(
        /(?:strictly|utmost|absolute|highly) confidential|confidential (?:business|transaction|proposal)|business (?:proposal|proposition)|(?:100 ?% )?risk[ -]free transaction|geschaeftsvorschlag|streng vertraulich|\d+ ?(?:%|prozent) (?:der (?:gesamt)?summe |of the (?:total )?(?:sum|money|funds?) )?(?:fuer sie|for you)\b|barrister/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 50,
    reason: 'Die E-Mail versucht, mit gestohlenen Daten oder Aufnahmen zu erpressen.',
    all: [
      anyOf(
        /gehackt|trojaner|webcam|masturb|kompromittierend|zugriff auf ihr\w* (?:geraet|computer)|hacked|trojan|recorded you|(?:negative|schlechte) bewertungen|negative reviews/,
      ),
      anyOf(/bitcoin|btc\b|loesegeld|ransom|krypto|wallet/),
    ],
  },
  {
    ...MONEY,
    points: 35,
    reason: 'Zahlungen sollen auf ein neues Konto gehen.',
    all: [
      anyOf(
        /neue[sn]? (?:bankverbindung|konto|iban)|geaenderte\w? (?:bankverbindung|kontodaten)|(?:bankverbindung|kontodaten) (?:hat|haben) sich geaendert|new (?:bank )?account|bank details have changed/,
      ),
      anyOf(
        /offene[nr]? (?:rechnung|betr|forderung)|provision|ausstehende|kuenftige\w? zahlungen|outstanding|future payments/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 30,
    reason: 'Für einen Eintrag oder eine Domain wird Geld verlangt.',
    all: [
      anyOf(
        /branchen(?:buch|verzeichnis|eintrag)|gewerbe(?:register|auskunft)|\w*(?:verzeichnis|register)\b|domain/,
      ),
      anyOf(
        /kostenpflichtig|laeuft [^.]{0,30}ab\b|verlaengerungsgebuehr|letzte (?:mahnung|erinnerung)|unterschrieben zurueck|expir(?:es|ation notice)|final notice/,
      ),
      /\d ?(?:€|eur|usd)|(?:€|\$|eur) ?\d/,
    ],
  },
  {
    ...MONEY,
    points: 50,
    reason: 'Gutscheinkarten sollen gekauft und ihre Codes verschickt werden.',
    all: [
      /(?:gift|itunes|steam|google[ -]play|apple|amazon|geschenk|gutschein|guthaben)[ -]?(?:cards?|karten|gutscheine)/,
      anyOf(/kauf|besorg|buy|purchase/),
      anyOf(/codes?\b|pins?\b|rubbel|scratch/),
    ],
  },
  {
    ...MONEY,
    points: 50,
    reason: 'Eine angebliche Zahlung soll erst frei werden, wenn Sie selbst gezahlt haben.',
    all: [
      /(?:freigegeben|gutgeschrieben|freigeschaltet|released|credited),? (?:sobald|wenn|nachdem|once|after|as soon as) (?:sie|you) [^!?]{0,90}(?:ueberw|gezahlt|bezahl|zahlen|send|sent|pa(?:y|id)|transfer)/,
    ],
  },
  {
    ...MONEY,
    points: 25,
    reason: 'Eine Zahlung wird unter Androhung von Inkasso oder Löschung gefordert.',
    all: [
      anyOf(/(?:zahlen|ueberweisen|begleichen) sie|pay (?:now|the|immediately)/),
      anyOf(
        /inkasso|pfaendung|gerichtsvollzieher|zwangsvollstreck|haftbefehl|geloescht|debt collect|legal action/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 20,
    supporting: true,
    reason: 'Das Geld soll auf ein Konto außerhalb der Nachbarländer gehen.',
    all: [/\b(?!de|at|ch|nl|be|lu|dk|fr|pl|cz)[a-z]{2}\d\d ?\w{4} ?\d{4} ?\d{4}/],
  },
  {
    ...MONEY,
    points: 15,
    supporting: true,
    reason: 'Sie sollen selbst eine Gebühr zahlen.',
    all: [
      near(
        /(?:muessen|zahlen|ueberweisen|begleichen) sie|you (?:must|need to|have to)|please pay/,
        /gebuehr|\bfee\b/,
      ),
    ],
  },
  {
    ...MONEY,
    points: 15,
    supporting: true,
    reason: 'Name, Anschrift, Ausweis oder Kontodaten werden abgefragt.',
    all: [
      anyOf(
        /voll(?:staendig)?e[nr]? namen?|ihre (?:bankdaten|kontodaten)|kopie ihres (?:personal)?ausweis|your (?:full name|bank (?:details|account))|full name|copy of your (?:passport|id)/,
      ),
    ],
  },
];
