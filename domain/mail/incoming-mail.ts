export interface Mailbox {
  /** As the sender wrote it; empty where there is none. */
  address: string;
  name: string;
}

export interface MailAttachment {
  filename: string;
  contentType: string;
  content: Uint8Array;
}

export interface MailLink {
  href: string;
  /** What the reader sees; empty for a bare address in plain text. */
  text: string;
}

/** What is left of a mail when it is passed on inside another. */
export interface Message {
  from: Mailbox;
  replyTo?: Mailbox;
  subject: string;
  text: string;
}

export interface IncomingMail extends Message {
  /** False where only the headers could be read, or nothing at all. */
  parsed: boolean;
  to: string[];
  cc: string[];
  /** ISO date-time, where the mail states a valid one. */
  date?: string;
  messageId?: string;
  references: string[];
  /** The first value of each header, by its lower-case name. */
  headers: ReadonlyMap<string, string>;
  html: string;
  links: MailLink[];
  attachments: MailAttachment[];
}

/** On every mail that the product sends, with the id of its record where it has one. */
export const OWN_MAIL_HEADER = 'X-Luettje-Koje';

/** In lower case; empty where the mail has none. */
export const headerOf = (mail: IncomingMail, name: string): string =>
  mail.headers.get(name)?.toLowerCase() ?? '';

export const VERDICT_NAMES = ['spam', 'virus', 'spf', 'dkim', 'dmarc'] as const;

/** What SES found: PASS, FAIL, GRAY or PROCESSING_FAILED. */
export type Verdicts = Partial<Record<(typeof VERDICT_NAMES)[number], string>>;

export const MAIL_LIMITS = {
  /** Of each body in a record; the original is always kept whole. */
  bodyBytes: 100_000,
  /** MIME parts, which also bounds their nesting. */
  parts: 300,
  /** Of a body that is converted, searched or scored. */
  readCharacters: 300_000,
  /** Of all header fields, and of each. */
  headCharacters: 100_000,
  headerCharacters: 4000,
  headerFields: 1000,
  links: 200,
  enclosedMails: 3,
  filename: 150,
  noticesPerDay: 100,
} as const;
