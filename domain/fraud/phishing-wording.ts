import { anyOf } from '../mail/plain-text';
import { near, type WordingRule } from './wording-rule';

const YOUR_ACCOUNT =
  /(?:ihre?[mnrs]?|deine?[mnrs]?|das) (?:\S+ )?\S*(?:konto|kontos|account|zugang|inserat|eintrag|anzeige|postfach|profil|auszahlung(?:en)?|domain|karte|banking|listing)\b|your (?:\S+ )?(?:account|listing|mailbox|property|payouts?|access|domain|card)\b/;
const BLOCKED =
  /gesperrt|sperr(?:en|ung)|deaktivier|geloescht|loeschung|eingeschraenkt|geschlossen|ausgesetzt|eingefroren|angehalten|zurueckgehalten|entfernt\b(?! (?:von|vom|ist|liegt))|suspen|deactivat|disabled|restricted|locked|blocked|terminated|on hold|be (?:closed|removed|deleted)/;
const SECRETS =
  /kreditkarten(?:daten|nummer|informationen)|karten(?:daten|nummer)|zugangsdaten|anmeldedaten|login-?daten|(?:ihr|dein) (?:passwort|kennwort)|\b(?:push-?|photo-?)?tan\b|ihre pin\b|(?<=sie )ihr \S*konto\b|pruefziffer|\bcv[vc]\b|ihre (?:identitaet|daten|zahlungs(?:daten|methode|informationen)|kreditkarte|kontodaten|bankdaten)|ihr (?:\S+)?konto\b(?= (?:\w+ )?(?:zu )?(?:verif|bestaetig|reaktiv))|your (?:password|identity|credentials|account|login|(?:credit )?card|(?:payment|billing|bank|account) (?:details|information|method))/;
const HAND_OVER =
  /(?:bestaetig|verifizier|aktualisier|validier|hinterleg|erneuer|legitimier|reaktivier)(?:en|e)\b|geben sie|gib\b|ein(?:zu)?geben|abgleich|\b(?:verify|confirm|update|validate|re-?enter|enter|reactivate)\b/;

/** Attempts to get at an account, and the tone that goes with any fraud. */
export const PHISHING_WORDING: WordingRule[] = [
  {
    points: 30,
    reason: 'Es wird mit der Sperrung eines Kontos, Inserats oder einer Auszahlung gedroht.',
    indicator: 'account_threat',
    suggests: 'PHISHING',
    all: [
      new RegExp(
        `${near(YOUR_ACCOUNT, BLOCKED, 70).source}|kontosperrung|${near(/postfach|mailbox|speicher/, /\bvoll\b|ueberschritten|\bfull\b|exceeded|quota/, 40).source}`,
      ),
      /http|anhang|attach|klick|click|antworten sie|reply|(?:rufen|zahlen|senden|ueberweisen) sie/,
    ],
  },
  {
    points: 30,
    reason: 'Zugangs- oder Zahlungsdaten sollen bestätigt oder eingegeben werden.',
    indicator: 'financial_request',
    suggests: 'PHISHING',
    all: [
      near(HAND_OVER, SECRETS, 45),
      /http|www\.|link|klick|click|button|formular|anhang|attach|hier\b|here\b|jetzt|now\b|antwort|reply/,
    ],
  },
  {
    points: 50,
    reason: 'Ein Bestätigungscode oder Passwort soll weitergegeben werden.',
    indicator: 'account_threat',
    suggests: 'PHISHING',
    all: [
      near(
        /(?:bestaetigungs|verifizierungs|sicherheits|sms-?)code|(?:6|sechs)-?stelligen code|ihr (?:e-?mail-?)?passwort|(?:verification|security|sms|(?:6|six)-digit) code/,
        /(?:senden|schicken|nennen|teilen) sie (?:mir|uns)|antworten sie|(?:send|tell|give) (?:me|us)|reply with/,
        50,
      ),
    ],
  },
  {
    points: 25,
    reason: 'Eine Beschwerde oder angebliche Beweise sollen über einen Link geöffnet werden.',
    indicator: 'link_mismatch',
    all: [
      anyOf(/(?:gaeste)?beschwerde|bettwanzen|anwalt|beweis|complaint|bed ?bugs|evidence|lawsuit/),
      anyOf(
        /herunter(?:zu)?laden|laden sie|melden sie sich (?:\w+ ){0,3}an\b|download|(?:log|sign) ?in\b|passwort ?:|password ?:/,
      ),
      /http|link/,
    ],
  },
  {
    points: 50,
    reason: 'Eine Datei hinter einem Link ist mit einem Passwort vor der Virenprüfung verborgen.',
    indicator: 'suspicious_attachments',
    suggests: 'MALWARE',
    all: [
      /https?:\S+\.(?:zip|rar|7z)\b|(?:archiv|zip-datei)\b.{0,200}http/,
      /passwort|kennwort|password/,
    ],
  },
  {
    points: 15,
    supporting: true,
    reason: 'Die E-Mail setzt eine knappe Frist oder droht mit Folgen.',
    indicator: 'urgency_pressure',
    all: [
      anyOf(
        /(?:innerhalb|binnen)(?: von| der naechsten)? \d+ (?:stunden|std|minuten)|innerhalb von [1-3] tagen|sofort (?:zurueck|auf)|letzte (?:frist|mahnung|warnung|erinnerung|aufforderung)|umgehend|unverzueglich|sofortige|(?:sonst|andernfalls) (?:verfaellt|wird|werden)|handlungsbedarf|heute noch ueberweis|within (?:the next )?\d+ (?:hours|hrs|minutes)|final (?:notice|warning|reminder)|immediate(?:ly| action)|action required|act now|urgent(?:ly)?\b/,
      ),
    ],
  },
  {
    points: 10,
    supporting: true,
    reason: 'Die Anrede nennt keinen Namen und passt auf jeden Empfänger.',
    indicator: 'generic_greeting',
    all: [
      anyOf(
        /(?:sehr geehrte(?:r|\(r\)|\/r)?|liebe(?:r|\(r\))?|guten tag|hallo),? (?:kunde|kundin|partner|nutzer|benutzer|gastgeber|mitglied|kontoinhaber|freund|eigentuemer|lieber\b(?=,))|(?:dear|hello) (?:valued )?(?:customer|user|partner|host|member|friend|client|owner|beneficiary|account holder)/,
      ),
    ],
  },
  {
    points: 10,
    supporting: true,
    reason: 'Der Text wirkt maschinell übersetzt.',
    indicator: 'poor_grammar',
    all: [
      anyOf(
        /mein (?:firma|frau|familie|unternehmen wird)\b|ich (?:will|moechte) (?:zu )?(?:mieten|buchen|reservieren) (?:ihre?|dein)|ich bin (?:herr|frau|dr)\b|zurueck zu mir|freundlich (?:senden|bestaetigen)|kindly\b|revert back|do the needful|i am (?:mr|mrs|dr)\b|am interested in your\b|your (?:country|establishment)/,
      ),
    ],
  },
];
