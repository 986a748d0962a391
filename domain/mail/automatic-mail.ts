import type { IncomingMail } from './incoming-mail';
import { splitQuoted } from './own-words';
import { anyOf, fold } from './plain-text';

/** On every mail that the product sends, with the id of its record where it has one. */
export const OWN_MAIL_HEADER = 'X-Luettje-Koje';

const DAEMON = /^(?:mailer-?daemon|mail-?delivery[\w-]*|postmaster)(?:@|$)/i;
const NO_REPLY = /^[^@]*(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|keine[-_.]?antwort)/i;

const BOUNCE_SUBJECT = anyOf(
  /undeliver(?:able|ed)|unzustellbar|nicht zustellbar|nicht zugestellt|returned mail/,
  /delivery (?:status|fail|has failed|notification|delayed|report)|failure notice|mail delivery/,
  /zustell(?:ung|status|fehler)|uebermittlungsstatus|warning: (?:message|could not)/,
);

const AWAY_SUBJECT = anyOf(
  /automatische (?:antwort|eingangsbestaetigung|empfangsbestaetigung)|auto(?:matic|mated)?[ -]?(?:reply|response|antwort)/,
  /abwesenheits(?:notiz|nachricht|meldung|hinweis|benachrichtigung)|(?:out of|away from) (?:the )?office|abwesend (?:bis|vom)|ist (?:ausser haus|abwesend)/,
  /automatisch antwoord|r[eé]ponse automatique/,
);
/** A guest might begin a subject with these too, so they count only in front of a colon. */
const AWAY_PREFIX =
  /^(?:abwesend|abwesenheit|ausser haus|nicht im buero|auto|ooo|(?:nicht )?gelesen|read|not read|zugestellt|lesebestaetigung|empfangsbestaetigung(?: \(\w+\))?) ?(?::|re:|aw:|$)/;

const ABSENT = anyOf(
  /nicht im (?:buero|haus|dienst)|ausser haus|abwesend|(?:bin|befinde mich) [^!]{0,60}(?:im urlaub|nicht (?:\w+ )?erreichbar)/,
  /out of (?:the )?office|i(?: am|'m) (?:currently )?(?:away|on (?:annual )?(?:leave|holiday|vacation))/,
);
/** What an absence note adds, and a guest who mentions being away does not. */
const STAND_IN = anyOf(
  /dringenden (?:faellen|angelegenheiten)|vertretung|wenden sie sich|nicht (?:automatisch )?(?:weitergeleitet|gelesen|bearbeitet)/,
  /limited access|urgent (?:matters|cases)|(?:up)?on my return/,
);
const SAYS_SO = anyOf(
  /(?:dies|das) ist eine automatisch(?:e| \w+) (?:antwort|abwesenheits|eingangsbestaetigung)/,
  /this is an automat(?:ic|ed) (?:reply|response)/,
);
const RECEIPT = anyOf(
  /(?:eingangs|empfangs)bestaetigung|ihre (?:nachricht|anfrage|e-?mail) (?:ist|wurde) [^.]{0,30}eingegangen|haben ihre (?:nachricht|anfrage|e-?mail) erhalten|we have received your/,
);

export interface Bounce {
  kind: 'BOUNCE';
  /** False for a notice that delivery is delayed or has worked. */
  failed: boolean;
  recipient?: string;
  /** The record of our own mail, where the notice quotes its headers. */
  sentId?: string;
  diagnosis?: string;
}

export type Automatic = Bounce | { kind: 'AUTO_REPLY' };

export const isNoReplyAddress = (address: string): boolean => NO_REPLY.test(address);

const header = (mail: IncomingMail, name: string) => mail.headers.get(name)?.toLowerCase() ?? '';

function isBounce(mail: IncomingMail): boolean {
  if (/report-type="?delivery-status/.test(header(mail, 'content-type'))) return true;
  if (mail.headers.has('x-failed-recipients') || /^mailer-?daemon/i.test(mail.from.address))
    return true;
  const byMachine =
    DAEMON.test(mail.from.address) ||
    /mail delivery|mailer-daemon|postmaster/i.test(mail.from.name) ||
    !mail.from.address.includes('@') ||
    header(mail, 'return-path') === '<>' ||
    header(mail, 'auto-submitted').startsWith('auto-');
  const subject = fold(mail.subject);
  return byMachine && BOUNCE_SUBJECT.test(subject) && !AWAY_SUBJECT.test(subject) && !mail.replyTo;
}

function readBounce(mail: IncomingMail): Bounce {
  const returned = mail.attachments
    .filter(({ contentType }) => /^(?:message\/|text\/rfc822)/.test(contentType))
    .map(({ content }) => new TextDecoder().decode(content.subarray(0, 20_000)));
  const report = [mail.text.slice(0, 20_000), ...returned].join('\n');
  const field = (name: string) =>
    new RegExp(`^${name}: *(?:\\w+ ?; *)?(.+)`, 'im').exec(report)?.[1]?.trim();
  const action = field('Action');
  const named =
    field('Final-Recipient') ?? mail.headers.get('x-failed-recipients') ?? mail.text.slice(0, 2000);
  return {
    kind: 'BOUNCE',
    failed: action
      ? /^failed/i.test(action)
      : !/delay|warning|verzoeger|success/.test(fold(mail.subject)),
    recipient: /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/.exec(named)?.[0].toLowerCase(),
    sentId: field(OWN_MAIL_HEADER),
    diagnosis: field('Diagnostic-Code')?.slice(0, 300),
  };
}

/** Headers that only a responder sets. */
function isMarkedAsReply(mail: IncomingMail): boolean {
  return (
    header(mail, 'auto-submitted').startsWith('auto-replied') ||
    ['x-autoreply', 'x-autorespond', 'x-autoresponder'].some((name) => mail.headers.has(name)) ||
    /auto.?reply/.test(header(mail, 'precedence')) ||
    /report-type="?disposition-notification/.test(header(mail, 'content-type'))
  );
}

function isAutoReply(mail: IncomingMail): boolean {
  if (isMarkedAsReply(mail)) return true;
  const subject = fold(mail.subject);
  // A person who answers an absence note keeps its subject, behind "AW:".
  const answered = /^(?:re|aw|wg|fwd?|antw)\b/.test(subject);
  if (!answered && (AWAY_SUBJECT.test(subject) || AWAY_PREFIX.test(subject))) return true;
  // Portals mark the enquiries that they relay as generated too, but name whom to answer.
  if (mail.replyTo && mail.replyTo.address !== mail.from.address) return false;

  const generated = header(mail, 'auto-submitted').startsWith('auto-');
  const noReturn = header(mail, 'return-path') === '<>';
  if (generated && (noReturn || mail.references.length > 0)) return true;
  const words = fold(`${mail.subject} ${splitQuoted(mail.text).own.slice(0, 600)}`).replaceAll(
    '\n',
    ' ',
  );
  const byMachine =
    generated ||
    noReturn ||
    mail.headers.has('x-auto-response-suppress') ||
    /bulk|junk/.test(header(mail, 'precedence'));
  if (words.includes('?')) return false;
  if (ABSENT.test(words)) return byMachine || STAND_IN.test(words);
  return SAYS_SO.test(words) || (byMachine && RECEIPT.test(words));
}

/** Whether a machine wrote this in answer to a mail of ours. */
export function readAutomatic(mail: IncomingMail): Automatic | undefined {
  if (isBounce(mail)) return readBounce(mail);
  return isAutoReply(mail) ? { kind: 'AUTO_REPLY' } : undefined;
}
