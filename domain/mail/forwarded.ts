import { mailboxIn } from './addresses';
import type { Mailbox, Message } from './incoming-mail';
import { splitQuoted } from './own-words';
import { isForwardSubject } from './subject';

const HEADING =
  /weitergeleitete|forwarded message|doorgestuurd bericht|message (?:transféré|réexpédié)/i;
/** The header lines follow the heading at once. */
const HEAD_LINES = 30;

const FIELDS = {
  from: /^(?:von|from|van|de|absender)$/,
  replyTo: /^(?:antwort(?:en)?[ -]an|reply[ -]to|antwoord aan)$/,
  subject: /^(?:betreff|subject|onderwerp|objet)$/,
  date: /^(?:datum|date|gesendet|sent|verzonden)$/,
  to: /^(?:an|to|aan)$/,
  copy: /^(?:cc|kopie(?: \(cc\))?)$/,
  other: /^(?:organi[sz]ation|priorität|wichtigkeit|importance|anlagen|attachments)$/,
};

function fieldIn(line: string): [name: string, value: string] | undefined {
  const [, label = '', value = ''] = /^\*?([^:*]{2,20}?)\*? ?:\*?(.*)/.exec(line) ?? [];
  const [name] = Object.entries(FIELDS).find(([, names]) => names.test(label.toLowerCase())) ?? [];
  return name ? [name, value.trim()] : undefined;
}

/** Ends at a repeated field too: a form's text may itself begin with "Von:". */
function readHead(lines: string[]): { head: Map<string, string>; length: number } {
  const head = new Map<string, string>();
  let last = '';
  for (const [index, line] of lines.slice(0, HEAD_LINES).entries()) {
    const field = fieldIn(line);
    const value = head.get(last);
    const wrapped = value !== undefined && (/^[<[]\S+@/.test(line) || /[<[]$/.test(value));
    if (field && (field[0] === 'other' || !head.has(field[0])))
      head.set((last = field[0]), field[1]);
    else if (wrapped) head.set(last, `${value} ${line}`);
    else if (line && head.size > 0) return { head, length: index };
  }
  return { head, length: Math.min(lines.length, HEAD_LINES) };
}

/** The mail below a block of header lines, whether it is quoted or passed on. */
export function readQuotedMail({ text }: Pick<Message, 'text'>): Message | undefined {
  const lines = splitQuoted(text).quoted.split('\n');
  const { head, length } = readHead(lines);
  const [from, replyTo] = [head.get('from'), head.get('replyTo')];
  if (!from) return undefined;
  return {
    from: mailboxIn(from),
    replyTo: replyTo ? mailboxIn(replyTo) : undefined,
    subject: head.get('subject') ?? '',
    text: lines.slice(length).join('\n'),
  };
}

/** The mail that this one passes on, where its subject or a heading says that it does. */
export function readForwarded(mail: Pick<Message, 'subject' | 'text'>): Message | undefined {
  const [heading = ''] = splitQuoted(mail.text).quoted.split('\n', 1);
  return isForwardSubject(mail.subject) || HEADING.test(heading) ? readQuotedMail(mail) : undefined;
}

const mailboxLine = ({ name, address }: Mailbox) => `${name} <${address}>`.trim();

/** An attached mail as a mail program would have put it below the text. */
export function asForwardedText({ from, replyTo, subject, text }: Message): string {
  return [
    '---------- Weitergeleitete Nachricht ----------',
    `Von: ${mailboxLine(from)}`,
    ...(replyTo ? [`Antwort an: ${mailboxLine(replyTo)}`] : []),
    `Betreff: ${subject}`,
    '',
    text,
  ].join('\n');
}
