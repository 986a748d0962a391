import { placeholdersIn, type MailTemplate } from '../mail/placeholders';

export const REVIEW_REQUEST = '{{bewertung}}';

/** The value of that placeholder. */
export const reviewRequest = (link: string): string =>
  `Wie hat es Ihnen bei uns gefallen? Über Ihre Bewertung freuen wir uns sehr. Sie schreiben sie in zwei Minuten auf Ihrer Gästeseite:\n${link}`;

const CLOSING = /\{\{\s*gastgeber\s*\}\}|gr(u|ü|ue)(ß|ss)|^(Ihre?|Eure|Euer|Tschüss|Bis bald)\b/i;
const MAX_CLOSING_LENGTH = 120;

const isClosing = (paragraph: string) =>
  paragraph.length <= MAX_CLOSING_LENGTH && CLOSING.test(paragraph);

/** A template that does not place the request itself gets it above its closing words. */
export function withReviewRequest(template: MailTemplate): MailTemplate {
  if (placeholdersIn(template.body).includes('bewertung')) return template;
  const paragraphs = template.body.trim().split(/\n\s*\n/);
  const last = paragraphs.findLastIndex((words, index) => index === 0 || !isClosing(words));
  return { ...template, body: paragraphs.toSpliced(last + 1, 0, REVIEW_REQUEST).join('\n\n') };
}

export const answerLetter = (guest: string, answer: string, signature: string): MailTemplate => ({
  subject: 'Unsere Antwort auf Ihre Bewertung',
  body: [
    `Moin ${guest},`,
    'Sie haben Ihren Aufenthalt in der Lüttje Koje bewertet. Hier ist unsere Antwort:',
    answer,
    `Herzliche Grüße von der Küste\n${signature}`,
  ].join('\n\n'),
});
