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

export interface IncomingMail {
  /** False where only the headers could be read, or nothing at all. */
  parsed: boolean;
  from: Mailbox;
  replyTo?: Mailbox;
  to: string[];
  cc: string[];
  subject: string;
  /** ISO date-time, where the mail states a valid one. */
  date?: string;
  messageId?: string;
  references: string[];
  /** The first value of each header, by its lower-case name. */
  headers: ReadonlyMap<string, string>;
  text: string;
  html: string;
  links: MailLink[];
  attachments: MailAttachment[];
}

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
  links: 200,
  filename: 150,
  noticesPerDay: 100,
} as const;
