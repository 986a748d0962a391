import { simpleParser, type AddressObject, type Attachment, type ParsedMail } from 'mailparser';
import { bodyText } from './body-text';
import {
  decodeUnlabelled,
  FALLBACK_CHARSET,
  relabelCharsets,
  repairText,
  wasMisreadAsUtf8,
} from './charsets';
import { isDeclaredReport } from './delivery-report';
import { asForwardedText } from './forwarded';
import { MAIL_LIMITS, type IncomingMail, type MailAttachment, type Mailbox } from './incoming-mail';
import { normalised, oneLine } from './plain-text';
import { linksInText, readHtml } from './read-html';

const MAX_HEAD_BYTES = 1_000_000;

const PARSER_OPTIONS = {
  maxChildNodes: MAIL_LIMITS.parts,
  // An enclosed mail stays an attachment, with its Reply-To, even where it is marked as inline.
  ignoreEmbedded: true,
  keepCidLinks: true,
  skipHtmlToText: true,
  skipTextLinks: true,
};

const EXTENSIONS: Record<string, string> = {
  'message/rfc822': '.eml',
  'text/rfc822-headers': '.txt',
  'text/calendar': '.ics',
  'application/pdf': '.pdf',
  'image/jpeg': '.jpg',
  'image/png': '.png',
  'image/gif': '.gif',
};

/** Editors and mailbox files put a byte order mark, blank lines or a `From ` line first. */
function splitHead(raw: Uint8Array): { head: Buffer; body: Buffer } {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  const start = bytes.toString('latin1', 0, MAX_HEAD_BYTES);
  const skipped = /^(?:\xEF\xBB\xBF)?\s*(?:From .*\r?\n)?/.exec(start)?.[0].length ?? 0;
  const gap = start.slice(skipped).search(/\n\r?\n/);
  const end = gap < 0 ? start.length : skipped + gap + 1;
  // Cutting each field here bounds all that later looks at a subject, a name or an address.
  const fields = decodeUnlabelled(bytes.subarray(skipped, end))
    .split(/\n(?![ \t])/, MAIL_LIMITS.headerFields)
    .map((field) => field.slice(0, MAIL_LIMITS.headerCharacters).trimEnd())
    .filter(Boolean);
  const head = fields.join('\r\n').slice(0, MAIL_LIMITS.headCharacters).trimEnd();
  return { head: Buffer.from(head && `${head}\r\n`), body: bytes.subarray(end) };
}

function mailboxes(field: AddressObject | AddressObject[] | undefined): Mailbox[] {
  return [field ?? []]
    .flat()
    .flatMap(({ value }) => value.flatMap((entry) => entry.group ?? [entry]))
    .map(({ address, name }) => ({
      address: oneLine(address ?? ''),
      name: oneLine(repairText(name ?? '')),
    }));
}

function sender(field: AddressObject | undefined): Mailbox | undefined {
  const all = mailboxes(field);
  const index = all.findIndex(({ address }) => address);
  // An unquoted `Müller, Jan <jan@…>` reads as two mailboxes, the first without an address.
  const names = all.slice(0, index + 1).map(({ name }) => name);
  if (index < 0) return all[0];
  return all[index] && { address: all[index].address, name: names.filter(Boolean).join(', ') };
}

const addresses = (field: AddressObject | AddressObject[] | undefined): string[] =>
  mailboxes(field).flatMap(({ address }) => address || []);

function headersOf({ headerLines = [] }: ParsedMail): Map<string, string> {
  const entries = headerLines.map(
    ({ key, line }) => [key, oneLine(line.slice(line.indexOf(':') + 1))] as const,
  );
  return new Map(entries.reverse());
}

function attachmentOf(
  { filename, contentType, content }: Attachment,
  index: number,
): MailAttachment {
  const name = normalised(oneLine(repairText(filename ?? ''))).replace(/^.*[/\\]/, '');
  return {
    // The end is kept, since the extension says what the file does.
    filename:
      name.slice(-MAIL_LIMITS.filename) || `Anhang-${index + 1}${EXTENSIONS[contentType] ?? ''}`,
    contentType: oneLine(contentType || 'application/octet-stream').slice(0, 100),
    content,
  };
}

function toMail(mail: ParsedMail, parsed: boolean): IncomingMail {
  const headers = headersOf(mail);
  const html = repairText(mail.html || '');
  const fromHtml = readHtml(html);
  const plain = repairText(mail.text ?? '').trim();
  const text = normalised(bodyText(plain, fromHtml.text.trim()));
  const links = [...fromHtml.links, ...linksInText(text.slice(0, MAIL_LIMITS.readCharacters))];
  // The parser would put the present in place of a date that it cannot read.
  const date = Date.parse(
    (headers.get('date') ?? '').replace(/ CEST$/, ' +0200').replace(/ CET$/, ' +0100'),
  );
  const references = [mail.references ?? [], mail.inReplyTo ?? []].flat();
  return {
    parsed,
    from: sender(mail.from) ?? { address: '', name: '' },
    replyTo: sender(mail.replyTo),
    to: addresses(mail.to),
    cc: addresses(mail.cc),
    subject: normalised(oneLine(repairText(mail.subject ?? ''))),
    date: Number.isNaN(date) ? undefined : new Date(date).toISOString(),
    messageId: mail.messageId && oneLine(mail.messageId),
    references: [...new Set(references.map(oneLine))],
    headers,
    text,
    html,
    links: links.slice(0, MAIL_LIMITS.links),
    attachments: mail.attachments.map(attachmentOf),
  };
}

async function parse(raw: Buffer): Promise<ParsedMail> {
  const mail = await simpleParser(raw, PARSER_OPTIONS);
  if (!wasMisreadAsUtf8(`${mail.text ?? ''}${mail.html || ''}`)) return mail;
  const options = { ...PARSER_OPTIONS, defaultTextCharset: FALLBACK_CHARSET };
  return simpleParser(relabelCharsets(raw), options);
}

/** Sender, subject and the other headers, without touching the body. */
export async function readHeaders(raw: Uint8Array): Promise<IncomingMail> {
  const head = Buffer.concat([splitHead(raw).head, Buffer.from('\r\n\r\n')]);
  return { ...toMail(await simpleParser(head, PARSER_OPTIONS), false), attachments: [] };
}

async function readOne(raw: Uint8Array): Promise<IncomingMail> {
  const { head, body } = splitHead(raw);
  try {
    const mail = toMail(await parse(Buffer.concat([head, body])), true);
    const hasContent = Boolean(mail.text || mail.html || mail.attachments.length);
    const lostBody = !hasContent && body.toString('latin1', 0, 1000).trim().length > 300;
    return { ...mail, parsed: !lostBody && (hasContent || Boolean(mail.from.address)) };
  } catch {
    return readHeaders(raw);
  }
}

const isMailFile = ({ contentType, filename }: MailAttachment) =>
  contentType === 'message/rfc822' || /\.eml$/i.test(filename);

/**
 * Reads raw MIME. A mail that is broken or past the limits comes back with `parsed: false`.
 * Attached mails follow the text, so that both ways of forwarding read alike.
 */
export async function readMail(raw: Uint8Array): Promise<IncomingMail> {
  const mail = await readOne(raw);
  const files = isDeclaredReport(mail) ? [] : mail.attachments.filter(isMailFile);
  const enclosed = await Promise.all(
    files.slice(0, MAIL_LIMITS.enclosedMails).map(({ content }) => readOne(content)),
  );
  return {
    ...mail,
    text: [mail.text, ...enclosed.map(asForwardedText)].join('\n\n').trim(),
    links: [mail, ...enclosed].flatMap(({ links }) => links).slice(0, MAIL_LIMITS.links),
  };
}
