import type { Mail } from '#api/mail/mail';
import type { Spam } from '#api/mail/spam';

/** What a timeline entry and a spam entry have in common. */
export type AnyMail = Pick<Mail, keyof Mail & keyof Spam>;

export const subjectOf = ({ subject }: Pick<Mail, 'subject'>): string =>
  subject || '(Kein Betreff)';
