import { PREFIXES } from '../../storage/prefixes';

export const MAIL_FILES = `${PREFIXES.admin}mail/`;

/** Where SES puts a mail, in the receiving bucket, until it is processed. */
export const INBOX_PREFIX = 'incoming/';

/** Every file of a timeline or spam entry lies below this. */
export const mailFilesPrefix = (id: string): string => `${MAIL_FILES}${id}/`;

export const originalKey = (id: string): string => `${mailFilesPrefix(id)}original.eml`;
