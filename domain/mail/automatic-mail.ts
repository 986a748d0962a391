import type { IncomingMail } from './incoming-mail';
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
  /abwesenheits(?:notiz|nachricht|meldung|hinweis|benachrichtigung)|out of (?:the )?office/,
  /automatisch antwoord|r[eé]ponse automatique/,
);
/** A guest might begin a subject with these too, so they count only in front of a colon. */
const AWAY_PREFIX =
  /^(?:abwesend|abwesenheit|ausser haus|nicht im buero|auto|ooo|(?:nicht )?gelesen|read|not read|zugestellt|lesebestaetigung|empfangsbestaetigung(?: \(\w+\))?) ?(?::|re:|aw:|$)/;

const AWAY_TEXT = anyOf(
  /(?:dies ist|das ist) eine automatisch(?:e| \w+) (?:antwort|abwesenheits|eingangsbestaetigung)/,
  /this is an automat(?:ic|ed) (?:reply|response)/,
  /(?:e-?mails?|nachrichten?|nachricht) (?:werden|wird) [^.]{0,50}nicht (?:automatisch )?(?:weitergeleitet|gelesen|bearbeitet)/,
  /i am (?:currently )?out of (?:the )?office [^?]{0,200}(?:limited access|my return|urgent)/,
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

function isAutoReply(mail: IncomingMail): boolean {
  const subject = fold(mail.subject);
  const submitted = header(mail, 'auto-submitted');
  // A person who answers an absence note keeps its subject, behind "AW:".
  const answered = /^(?:re|aw|wg|fwd?|antw)\b/.test(subject);
  const ownText = fold(mail.text.slice(0, 600)).split(/^>|^von:|^from:/m)[0] ?? '';
  return (
    submitted.startsWith('auto-replied') ||
    ['x-autoreply', 'x-autorespond', 'x-autoresponder'].some((name) => mail.headers.has(name)) ||
    /auto.?reply/.test(header(mail, 'precedence')) ||
    /report-type="?disposition-notification/.test(header(mail, 'content-type')) ||
    (!answered && (AWAY_SUBJECT.test(subject) || AWAY_PREFIX.test(subject))) ||
    // Portals mark the enquiries that they relay as generated, but name whom to answer.
    (!mail.replyTo &&
      ((AWAY_TEXT.test(ownText.replaceAll('\n', ' ')) && !isNoReplyAddress(mail.from.address)) ||
        (submitted.startsWith('auto-') &&
          (mail.references.length > 0 || header(mail, 'return-path') === '<>'))))
  );
}

/** Whether a machine wrote this in answer to a mail of ours. */
export function readAutomatic(mail: IncomingMail): Automatic | undefined {
  if (isBounce(mail)) return readBounce(mail);
  return isAutoReply(mail) ? { kind: 'AUTO_REPLY' } : undefined;
}
