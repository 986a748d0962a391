import { greeting } from '../contacts/greeting';
import type { MailTemplate } from '../mail/placeholders';
import { withParagraph } from '../mail/with-paragraph';

export const REVIEW_REQUEST = '{{bewertung}}';

/** The value of that placeholder. */
export const reviewRequest = (link: string): string =>
  `Wie hat es Ihnen bei uns gefallen? Über Ihre Bewertung freuen wir uns sehr. Sie schreiben sie in zwei Minuten auf Ihrer Gästeseite:\n${link}`;

export const withReviewRequest = (template: MailTemplate): MailTemplate =>
  withParagraph(template, 'bewertung');

export const answerLetter = (guest: string, answer: string, signature: string): MailTemplate => ({
  subject: 'Unsere Antwort auf Ihre Bewertung',
  body: [
    `${greeting(guest)},`,
    'Sie haben Ihren Aufenthalt in der Lüttje Koje bewertet. Hier ist unsere Antwort:',
    answer,
    `Herzliche Grüße von der Küste\n${signature}`,
  ].join('\n\n'),
});
