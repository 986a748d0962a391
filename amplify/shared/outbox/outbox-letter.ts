import type { HostNotice } from '#domain/mail/notices';
import type { NotificationSettings } from '#domain/mail/notification-settings';
import type { StoredAttachment } from '#domain/mail/stored-mail';
import type { Transaction } from '../transaction';

export interface MailLetter {
  kind: 'MAIL';
  to: string;
  subject: string;
  text: string;
  attachments?: readonly StoredAttachment[];
  /** Small files that were made for this mail, in base64. */
  enclosures?: readonly { filename: string; contentType: string; base64: string }[];
  /** Ends the text part. The HTML part leaves it to its enclosure. */
  appendix?: string;
  /** For the button that the link to the guest's page becomes. */
  linkLabel?: string;
  fromName?: string | null;
  /** Message ids of the conversation; the last is the one being answered. */
  references?: string[];
  /** No person pressed "send". */
  automatic?: boolean;
  /** It went to the contact's own address, so a later try goes to a corrected one. */
  followsContact: boolean;
  /** The contact's count of incoming messages when it was written: it answers no later one. */
  answersUpTo?: number;
  /** A hash of what it says about its booking. */
  basis?: string;
}

export interface NoticeLetter {
  kind: 'NOTICE';
  notice: HostNotice;
  /** In place of where the settings send notifications. An empty topic means by mail. */
  to?: Pick<NotificationSettings, 'email' | 'ntfyTopic'>;
  /** Does no harm twice, so it is tried again after an unknown outcome. */
  repeatable?: boolean;
}

export type OutboxLetter = MailLetter | NoticeLetter;

export async function readLetter(tx: Transaction, id: string): Promise<OutboxLetter | undefined> {
  const row = await tx.get('OutboxLetter', id);
  return row && (JSON.parse(row.content) as OutboxLetter);
}

export async function writeLetter(
  tx: Transaction,
  id: string,
  letter: OutboxLetter,
): Promise<void> {
  await tx.get('OutboxLetter', id);
  tx.put('OutboxLetter', { id, content: JSON.stringify(letter) });
}
