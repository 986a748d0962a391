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
