import { normaliseAddress } from '../input/email-address';
import { addressesIn, isNoReplyAddress, isProgramAddress } from './addresses';
import { headerOf, OWN_MAIL_HEADER, type IncomingMail } from './incoming-mail';
import { anyOf, fold } from './plain-text';
import { isAnswerSubject, isForwardSubject } from './subject';

const READ_CHARACTERS = 20_000;

/** Hotmail's complaints carry no mark but this one, often only on the mail that they enclose. */
const COMPLAINT_HEADER = 'x-hmxmroriginalrecipient';
const COMPLAINT = new RegExp(`^${COMPLAINT_HEADER}:`, 'im');
const REPORT_HEADERS = ['x-failed-recipients', 'x-ms-exchange-message-is-ndr', COMPLAINT_HEADER];
const DAEMON = /^(?:mailer[-_. ]?daemon|mail[-_. ]?delivery[\w -]{0,20})(?:@|$)/i;
/** A person may write from these too, on a domain of their own. */
const CARETAKER =
  /^(?:post[-_.]?master|(?:sys|mail)?admin(?:istrator)?|root|abuse|complaints?|[^@]{1,64}-(?:admin|owner|bounces))(?:@|$)/i;

const FAILURE = anyOf(
  /undeliver|unzustellbar|nicht (?:zustellbar|zugestellt)|returned (?:mail|message|to sender)|non.?(?:delivery|remis)|onbestelbaar/,
  /delivery (?:status|fail|has failed|notification|delayed|report|problem|error)|fail(?:ure notice|ed (?:mail|delivery))|mail (?:delivery|system error|failure)/,
  /(?:not|n't|unable to) (?:be )?(?:deliver|reach)|(?:user|recipient|address) unknown|unknown (?:user|recipient)|no such (?:user|mailbox)|mailbox (?:is )?(?:full|unavailable)/,
  /zustell(?:status|fehler|ung fehlgeschlagen)|uebermittlungsstatus|empfaenger (?:ist )?unbekannt|postfach (?:ist )?voll|warning: (?:message|could not)/,
);
/** What a server says, in any language, and a guest has no reason to. */
const TRANSCRIPT =
  /\b[45]\d\d[ -]#?[45]\.\d\.\d|^\W{0,5}(?:55\d[ -]{1,3}(?!eur)[a-z<]{3}|(?:final-recipient|diagnostic-code|feedback-type|rcpt to|received: from)\b)|"notificationtype" ?: ?"/m;
/** The subjects of abuse reports, and of DMARC's daily ones (RFC 7489). */
const FEEDBACK =
  /(?:abuse|feedback) report|complaint about message|report domain: ?\S+\s+submitter:/;
const SYSTEM_NAME =
  /master|admin|mail|system|server|daemon|deliver|zustell|support|service|gateway/i;

export interface Bounce {
  kind: 'BOUNCE';
  /** False for a complaint, a read receipt, or a notice that delivery is delayed or has worked. */
  failed: boolean;
  recipient?: string;
  /** The record of our own mail, where the notice quotes its headers. */
  sentId?: string;
  diagnosis?: string;
}

export const hasNoReturnPath = (mail: IncomingMail): boolean =>
  /^<?(?:mailer-daemon(?:@[^>]*)?)? ?>?$/.test(headerOf(mail, 'return-path') || '-');

const returnedParts = ({ attachments }: IncomingMail): string[] =>
  attachments
    .filter(({ contentType }) => /^(?:message\/|text\/rfc822)/.test(contentType))
    .slice(0, 5)
    .map(({ content }) => new TextDecoder().decode(content.subarray(0, READ_CHARACTERS)));

export const isDeclaredReport = (mail: IncomingMail): boolean =>
  /^multipart\/report|report-type=/.test(headerOf(mail, 'content-type')) ||
  REPORT_HEADERS.some((name) => mail.headers.has(name)) ||
  DAEMON.test(mail.from.address || mail.from.name);

/** Older servers declare nothing. Their words count, but only from a sender who is no guest. */
function isUndeclaredReport(mail: IncomingMail): boolean {
  const { address, name } = mail.from;
  const [subject, text] = [fold(mail.subject.slice(0, 300)), fold(mail.text.slice(0, 3000))];
  const returned = returnedParts(mail);
  const reportsFailure = FAILURE.test(subject) || FEEDBACK.test(subject) || TRANSCRIPT.test(text);
  // Under a person's name, words about a full mailbox are that person's own.
  const isPerson =
    /^\p{L}[\p{L}.,-]* \p{L}/u.test(name) &&
    !SYSTEM_NAME.test(name) &&
    (isAnswerSubject(mail.subject) || !reportsFailure) &&
    !TRANSCRIPT.test(text) &&
    returned.length === 0;
  const isCaretaker =
    (CARETAKER.test(address) && !isPerson) || DAEMON.test(name) || /^postmaster$/i.test(name);
  if (isCaretaker || hasNoReturnPath(mail)) {
    const returns = returned.length > 0 && !isForwardSubject(mail.subject);
    const says = reportsFailure || FAILURE.test(text) || returns;
    // A postmaster's notice in any other words still names the address that failed, and asks nothing.
    const namesOther = addressesIn(text).some((named) => named !== address.toLowerCase());
    return says || (/^post[-_.]?master/i.test(address) && namesOther && !/\?(?:\s|$)/.test(text));
  }
  const isImpersonal =
    !address.includes('@') ||
    isNoReplyAddress(address) ||
    isProgramAddress(address) ||
    /dmarc/i.test(address) ||
    headerOf(mail, 'auto-submitted').startsWith('auto-');
  if (isImpersonal && (reportsFailure || (returned.length > 0 && FAILURE.test(text)))) return true;
  return returned.some((part) => COMPLAINT.test(part));
}

function hasFailed(mail: IncomingMail, report: string): boolean {
  const actions = report.match(/^action: ?\w+/gim);
  const isFeedback = /feedback-report|disposition-notification/.test(
    headerOf(mail, 'content-type'),
  );
  if (isFeedback || mail.headers.has(COMPLAINT_HEADER) || COMPLAINT.test(report)) return false;
  if (actions) return actions.some((action) => /failed/i.test(action));
  const subject = fold(mail.subject.slice(0, 300));
  return !FEEDBACK.test(subject) && !/delay|warning|verzoeger|success/.test(subject);
}

/** What a mail server reports about a mail that it was given. */
export function readReport(mail: IncomingMail): Bounce | undefined {
  if (!isDeclaredReport(mail) && !isUndeclaredReport(mail)) return undefined;
  const report = [mail.text.slice(0, READ_CHARACTERS), ...returnedParts(mail)].join('\n');
  const field = (name: string) =>
    new RegExp(`^${name}: *(?:\\w+ ?; *)?(.+)`, 'im').exec(report)?.[1]?.trim();
  const stated =
    field('Final-Recipient') ??
    field('Original-Rcpt-To') ??
    mail.headers.get('x-failed-recipients');
  const parties = stated ? [] : [mail.from.address, ...mail.to].map(normaliseAddress);
  const named = addressesIn((stated ?? mail.text).slice(0, 2000));
  return {
    kind: 'BOUNCE',
    failed: hasFailed(mail, report),
    recipient: named.find((address) => !parties.includes(address)),
    sentId: field(OWN_MAIL_HEADER),
    diagnosis: field('Diagnostic-Code')?.slice(0, 300),
  };
}
