import { LIMITS } from '../limits';
import { MAIL_LIMITS } from './incoming-mail';
import { cutToBytes, fold } from './plain-text';

/** An entry of a record's `attachments`. */
export interface StoredAttachment {
  filename: string;
  size: number;
  contentType: string;
  s3Key: string;
}

/** The bodies as far as a record has room for them. */
export function storedBodies(text: string, html = '') {
  const emailBodyText = cutToBytes(text, MAIL_LIMITS.bodyBytes);
  const emailBodyHtml = cutToBytes(html, MAIL_LIMITS.bodyBytes);
  return {
    content: cutToBytes(text, 2 * LIMITS.message),
    emailBodyText,
    emailBodyHtml: emailBodyHtml || null,
    bodyTruncated: emailBodyText !== text || emailBodyHtml !== html,
  };
}

/** DynamoDB compares exactly, so records and searches both go through this. */
export const searchable = (...texts: (string | null | undefined)[]): string =>
  fold(texts.join(' ')).replace(/\s+/g, ' ').trim();

const SIZE_UNITS = ['B', 'KB', 'MB', 'GB'];

/** 1,5 MB */
export function formatSize(bytes: number): string {
  const step = Math.min(SIZE_UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const size = (bytes / 1024 ** step).toLocaleString('de-DE', { maximumFractionDigits: 2 });
  return `${size} ${SIZE_UNITS[step]}`;
}
