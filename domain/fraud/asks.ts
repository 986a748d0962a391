import type { Finding } from './assessment';

/** `scheme` is a way of paying that no honest guest or firm proposes. `react` is all the rest. */
export type AskKind = 'react' | 'signIn' | 'reveal' | 'run' | 'pay' | 'scheme';

/** Something that a mail wants its reader to do. */
export interface Ask extends Finding {
  kind: AskKind;
  /** Usual between people who know each other. */
  everyday?: boolean;
}

interface AskRule extends Ask {
  /** Each occurs within two neighbouring sentences of folded text. */
  words: RegExp[];
  unless?: RegExp;
  /** It is harmless unless the mail also supplies the place to do it. */
  needsPlace?: boolean;
}

const GIVE =
  /geben|\bgib\b|eintragen|tragen sie|bestaetig|aktualisier|hinterleg|erneuer|abgleich|nennen|teilen sie|mitteil|schick|send|schreib|antwort|vorles|lesen sie|weiterleit|brauche|benoetig|\b(?:enter|confirm|update|provide|give|tell|share|reply|forward|read|needs?|stuur)\b/;
const PAY =
  /ueberweis|zahl|begleich|erstatt|schick|sen[dt]|weiter|geben sie|transfer|wire|remit|refund|forward|return|\bpa(?:y|ss)\b|betaal/;
const AMOUNT = /\d ?(?:€|eur|usd|dollar|\$|£|pfund|,-)|(?:€|eur|usd|\$|£) ?\d/;
const MONEY = { indicator: 'financial_request' } as const;

export const ASK_RULES: readonly AskRule[] = [
  {
    kind: 'signIn',
    reason: 'Sie sollen sich auf einer fremden Seite anmelden oder ausweisen.',
    indicator: 'account_threat',
    needsPlace: true,
    words: [
      /melde(?:n sie|n| dich)? (?:sich )?[^.]{0,60}\ban\b(?! d(?:er|ie|e[mn]) )|an(?:zu)?melden|ein(?:zu)?logg|\blogge|inloggen|\b(?:log|sign)[ -]?in\b|verifizier|verify|legitimier|authenti[fc]|reaktivier|reactivate|entsperr|freischalt/,
    ],
    unless: /\b(?:ich|wir) (?:\w+ )?(?:mich|uns)\b[^.]{0,60}anmelden/,
  },
  {
    kind: 'signIn',
    reason: 'Ein Link soll die Sperrung eines Kontos, Inserats oder einer Auszahlung abwenden.',
    indicator: 'account_threat',
    needsPlace: true,
    words: [
      /\b(?:ihr|dein|your)\w{0,2} (?:\w+ )?\w{0,14}(?:konto|account|zugang|inserat|listing|postfach|mailbox|auszahlung|payout)/,
      /sperr|deaktiv|geloescht|eingeschraenkt|gehalten|verfaellt|suspend|deactivat|restricted|locked|on hold/,
    ],
  },
  {
    kind: 'reveal',
    reason: 'Sie sollen auf einer fremden Seite Zugangs-, Karten- oder Bankdaten eingeben.',
    ...MONEY,
    needsPlace: true,
    words: [
      /ein(?:zu)?geben|an(?:zu)?geben|geben sie|\bgib\b|eintragen|tragen sie|bestaetig|aktualisier|hinterleg|erneuer|\b(?:enter|confirm|update|provide)\b/,
      /\b(?:ihr|dein|your|uw)\w{0,2} (?:\w+ )?\w{0,14}(?:karte|card|passwor|kennwort|konto|account|daten|bankverb|iban|identit|methode|method|details)/,
    ],
  },
  {
    kind: 'reveal',
    reason: 'Sie sollen ein Passwort, Ihre Karte oder Ihren Ausweis herausgeben.',
    indicator: 'account_threat',
    words: [
      GIVE,
      /benutzername|username|kartennummer|pruef(?:ziffer|nummer)|\bcv[cv]\b|card number|one-time (?:password|code)|einmal(?:passwort|code)|\botp\b|(?:ausweis|pass)(?:kopie|foto|scan)|\b(?:ihr|dein|your)\w{0,2} (?:e-?mail[ -]?|online-?)?(?:passwor|kennwort|zugangsdaten|login|pin\b|tan\b|(?:kredit|bank|ec-)karte|kartendaten|(?:credit |bank )?card\b|(?:personal)?ausweis|reisepass|passport|id\b)/,
    ],
    unless:
      /wlan|wi-?fi|(?:brauchen|benoetigen) sie|meine\w? (?:\w+ )?\w*karte|\bmy (?:\w+ )?card|(?:soll|muss) ich|(?:sollen|muessen) wir/,
  },
  {
    kind: 'reveal',
    reason: 'Sie sollen einen Bestätigungscode weitergeben.',
    indicator: 'account_threat',
    words: [
      /(?:bekommen|erhalten|receive|get)[^.]{0,30}(?:sms|text)|code\b|\bpin\b|\btan\b|ziffern|digits?\b|stellige/,
      /sms|handy\b|telefon\b|whatsapp|stellig|bestaetigungs|sicherheitsc|verifi|digits?\b|your (?:phone|mobile)|\btext(?:ed| you| message)/,
      GIVE,
    ],
    unless: /schluessel|tuer|tresor|wlan|gutschein|qr-|\b(?:key|door|lock|wi-?fi|post ?code|zip)/,
  },
  {
    kind: 'run',
    reason: 'Sie sollen etwas installieren, ausführen oder Makros einschalten.',
    indicator: 'suspicious_attachments',
    words: [
      /win(?:dows)?(?:-taste| key)? ?(?:\+|und|and) ?r\b|powershell|terminal ein|anydesk|teamviewer|fern(?:wartung|zugriff)|remote access|installieren sie|(?:bitte|sie muessen|muessen sie)[^.]{0,60}(?:installieren|ausfuehren)|(?:please|must|need to) (?:install|run)\b|(?:makros?|inhalte?|bearbeitung) (?:zu )?aktivier|aktivieren sie [^.]{0,20}(?:makro|inhalt|bearbeitung)|enable (?:macros|content|editing)/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Sie sollen Geld zahlen. Prüfen Sie, ob die Forderung stimmt.',
    ...MONEY,
    everyday: true,
    words: [
      /(?<!wann |wie )(?:ueberweisen|zahlen|begleichen|entrichten|erstatten) sie|bitte (?:ueberweis|zahl|begleich)e\b|(?:^|[.!,] )(?:ueberweise|zahle) (?:uns|mir)|schmerzensgeld|schaden(?:s)?ersatz|(?:sie (?:muess|soll)\w+|(?:muess|soll)\w+ sie|kannst du)[^.]{0,80}(?:zahlen|ueberweisen|auslegen|leihen|vorstrecken)|(?:sobald|nachdem) sie[^.]{0,80}(?:ueberwiesen|zahlt)|zahlbar|zahlungsaufforderung|offene\w? (?:forderung|betrag)|berechnen wir|(?:please|kindly|you (?:must|need to|have to)) (?:pay|transfer|wire|remit)|amount due/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Geld soll auf ein neues, fremdes oder weit entferntes Konto gehen.',
    ...MONEY,
    words: [
      /(?:neue|geaenderte|andere)\w? (?:bankverbindung|bankdaten|konto|iban)|(?:bankverbindung|konto\w*|bank) [^.]{0,30}(?:geaendert|gewechselt)|auf das konto (?:mein|unser)e[rs]|(?:new|different|another) (?:bank|account|card)|bank details have changed|(?:updated|changed|revised) (?:bank|payment|remittance)|(?:kuenftig|ab sofort|ausschliesslich|nur noch|future)[^.]{0,60}(?:iban|konto\b|bankverb)|\b(?!de|at|ch|nl|be|lu|dk)[a-z]{2}\d\d ?\w{4} ?\d{4} ?\d{4}/,
    ],
    unless: /\b(?:von|vom|from) (?:\w+ )?(?:neuen|anderen|another|different)/,
  },
  {
    kind: 'pay',
    reason: 'Bevor Sie etwas bekommen, sollen Sie eine Gebühr zahlen.',
    ...MONEY,
    words: [
      /gebuehr|\bfee\b|zoll|versicherung/,
      /freigabe|frei(?:zu|ge)geben|freischalt|auszahl|gewinn|paket|sendung|release|claim|parcel|unlock/,
    ],
    unless: /reinigung|cleaning|ruecktritt|storn|cancel/,
  },
  {
    kind: 'pay',
    reason: 'Geld soll per Scheck, Bargeldtransfer oder Kryptowährung fließen. Das ist unsicher.',
    ...MONEY,
    words: [
      /schecks?\b|cheque|(?:cashier'?s?|certified|bank|by|a) check\b(?![ -](?:in|out))|bank draft|money order|western union|money ?gram|paysafe|transcash|bitcoin|\b(?:btc|usdt|bc1\w{20,60})\b|krypto|crypto(?:currency)?\b|monero|ethereum/,
    ],
    unless: /(?:heit|tions|ungs)scheck/,
  },
  {
    kind: 'pay',
    reason: 'Sie sollen Gutscheinkarten kaufen.',
    ...MONEY,
    words: [
      /(?:gift|itunes|steam|play|apple|amazon|geschenk|gutschein|guthaben)[ -]?(?:cards|karten|gutscheine|codes)/,
      /gefallen|favou?r|kauf|besorg|\bhol|buy|purchase|\bget\b/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Angeblich wurde zu viel gezahlt. Sehen Sie erst auf Ihr Konto.',
    ...MONEY,
    everyday: true,
    words: [
      PAY,
      /zu ?viel|ueberzahl|versehen|irrtuem|doppelt|(?:statt|instead of) \d[\d,]{2}|overpa|too much|mistake/,
      /differenz|ueberschuss|zurueck|erstatt|difference|excess|refund|\bback\b/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Eine Unterschrift oder Bestätigung würde einen bezahlten Eintrag bestellen.',
    ...MONEY,
    everyday: true,
    words: [
      /eintrag|verzeichnis|regist|branchenbuch|domain|directory|anzeigenauftrag|korrekturabzug|formular|blatt\b/,
      /unterschr|(?:unter|ab|gegen)zeichn|\bsign(?:ed)?\b|stempel|fax(?:en| an)|kostenpflichtig|laufzeit|offerte|(?:€|eur\w*) (?:\w+ )?(?:jaehrlich|monatlich)|(?:jaehrlich|monatlich)\w* (?:\w+ )?\d|laeuft|expir|per year|appli(?:ed|cation)|beantragt/,
    ],
  },
  {
    kind: 'scheme',
    reason: 'Ein Teil der Zahlung soll an Dritte weitergeleitet werden.',
    ...MONEY,
    words: [
      PAY,
      /\brest|differenz|ueberschu|mehrbetrag|uebrige|davon|behalten|ziehen sie|abzieh|belasten|abbuchen|buchen sie[^.]{0,40} ab\b|balance|remain|excess|difference|surplus|extra\b|deduct|charge|plus \d|zusaetzlich/,
      /\b(?:an|to|meinem|unserem) (?!ihr|your)(?:\w+ ){0,2}\w{0,12}(?:agent|agency|fahrer|driver|chauffeur|spedit|dolmetsch|interpreter|translator|vermittler|shipp|mover|caterer|koch\b|chef\b|logisti|transport|reiseleit|planner)|western union|money ?gram/,
    ],
    unless:
      /(?:rechnung|bestaetigung|invoice|confirmation)[^.]{0,50} (?:an|to) |\b(?:could|can) we pay/,
  },
  {
    kind: 'scheme',
    reason: 'Ein Vermögen, ein Erbe oder ein Gewinn wird versprochen.',
    ...MONEY,
    words: [
      /erbschaft|nachlass|\berben?\b|verstorben|lotterie|gewinner|gewonnen|spende|beguenstigte|next of kin|inherit|beneficiary|lottery|have won|late (?:husband|father|client)|deceased|donat|your (?:account|assistance|share)/,
      /\d ?(?:million|mio\b)|million(?:en)? (?:euro|us|dollar|united)|\d{3}[.,]000\b/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Schnelles Geld oder ein Kredit ohne Prüfung wird angeboten.',
    ...MONEY,
    words: [
      /rendite|verdienen sie|passives einkommen|ohne schufa|(?:darlehen|kredit)(?:sangebot|angebot|e? (?:ab|von|zu) \d)|geschaeftsvorschlag|treuhaender|trustee|\d ?(?:%|prozent) (?:fuer sie|for you)|business proposal|guaranteed (?:return|profit|income)|make money|loan offer/,
    ],
  },
  {
    kind: 'pay',
    reason: 'Sie sollen Geld oder Waren annehmen und weitergeben.',
    ...MONEY,
    words: [
      /(?:send|forward|wire|transfer|pass) (?:on )?(?:a )?(?:part|some|half|the (?:rest|excess|surplus))\b[^.]{0,30} to (?!you)|(?:geld|betrag|teil|zahlungen|pakete)\b[^.]{0,60}weiter(?:zu)?(?:leit|schick|send|ueberweis)/,
    ],
  },
  {
    kind: 'run',
    reason: 'Eine Datei ist mit einem Passwort verschlossen, sodass kein Virenschutz sie prüft.',
    indicator: 'suspicious_attachments',
    everyday: true,
    words: [
      /datei|anhang|archiv|dokument|\bpdf|\bfile|attach/,
      /(?:passwor[td]|kennwort)(?: ist| lautet| is|:)/,
    ],
    unless: /wlan|wi-?fi/,
  },
  {
    kind: 'pay',
    reason: 'Eine Forderung wird mit der Drohung verbunden, Ihrem Ruf zu schaden.',
    ...MONEY,
    words: [
      /\b(?:sonst|ansonsten|andernfalls|entweder|oder (?:ich|wir)|wenn (?:sie )?nicht|otherwise|unless|or (?:i|we|my|else)|if you (?:do not|don.t|refuse))\b/,
      /erstatt|zahlen sie|sie zahlen|ueberweis|geld|gratis|kostenlos|umsonst|nachlass|refund|\bpay\b|money|for free/,
      /(?:schlecht|negativ|vernichtend)\w* (?:bewert|rezension)|(?:ein|1|one)[ -]st(?:ern|ar)|(?:schreibe|erzaehle|poste)n? (?:\w+ ){0,2}ueberall|veroeffentlich|presse|gesundheitsamt|(?:bad|negative) review|publish|social media|follower/,
    ],
  },
  {
    kind: 'react',
    reason: 'Für eine angebliche Auszahlung sollen Sie Ihre Bankdaten nennen.',
    ...MONEY,
    everyday: true,
    words: [
      /auszahl|guthaben|gutschrift|gewinn|payout/,
      /iban|bankverb|(?:bank|konto)daten|bank details/,
    ],
  },
  // These two know no story: a sum or a deadline that an enquiry does not explain is enough.
  {
    kind: 'react',
    reason: 'Ein fremder Absender nennt einen Geldbetrag, der zu keinem Aufenthalt gehört.',
    ...MONEY,
    everyday: true,
    words: [AMOUNT],
    unless:
      /nacht|naecht|die woche|preis|kostet|budget|(?:an|rest)zahlung|restbetrag|kaution|kurtaxe|gaestebeitrag|reinigung|ihr angebot|ihrer (?:\w*seite|homepage)|gutschein|zahlen (?:\w+ )?gern|\braus\b|pro |\bhund|anreise|habe[^.]{0,60}(?:ueberwiesen|zahlt)|night|price|deposit|prijs/,
  },
  {
    kind: 'react',
    reason: 'Ein fremder Absender setzt Ihnen eine Frist oder droht mit Nachteilen.',
    indicator: 'urgency_pressure',
    everyday: true,
    words: [
      /\bfrist|binnen \w+ (?:tag|woche|stund)|(?:innerhalb(?: von)?|\bin|within) \d+ (?:stunden|hours)|mahnung|final notice|ueberfaellig|overdue|\b(?:wird|werden|will be) [^.]{0,40}(?:geloescht|gesperrt|deaktiviert|abgeschaltet|deleted|suspended)/,
    ],
    unless:
      /\b(?:koennen|duerfen) wir|\b(?:kann|darf) ich|stornier|anreise|ankommen|sind wir|wir sind|cancel|arriv/,
  },
  {
    kind: 'react',
    reason: 'Sie sollen anrufen oder woanders weiterschreiben, wo niemand mitprüft.',
    everyday: true,
    words: [
      /rufen sie|anrufen|hotline|\bcall\b|telegram|whatsapp/,
      /abgebucht|abbuchung|belastet|gesperrt|sperrung|virus|trojaner|\babo|\b0(?:900|137)|neue nummer|\+(?:2\d|[6-9]\d)\d? ?\d{3}|(?:nur|only) (?:\w+ )?(?:whatsapp|telegram)|charged|subscription|suspend|authori[sz]e/,
    ],
  },
];
