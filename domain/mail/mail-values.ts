export const MAIL_PROBLEM_LABELS = {
  UNDELIVERED: 'Nicht zugestellt',
  UNREADABLE: 'Nicht lesbar',
  FAILED: 'Nicht verarbeitet',
} as const;
export type MailProblem = keyof typeof MAIL_PROBLEM_LABELS;

export const REVIEW_STATUS_LABELS = {
  PENDING: 'Zu prüfen',
  CONFIRMED_SPAM: 'Als Spam bestätigt',
  CONVERTED_TO_CONTACT: 'Als Kontakt übernommen',
} as const;
export type ReviewStatus = keyof typeof REVIEW_STATUS_LABELS;

/** Where the hosts see a mail: with its contact, or else in the E-Mails tab. */
export const mailPath = ({ id, contactId }: { id: string; contactId?: string | null }): string =>
  contactId ? `/admin/contacts/${contactId}` : `/admin/contacts?tab=emails&mail=${id}`;
