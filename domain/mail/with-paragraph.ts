import { placeholdersIn, type MailTemplate } from './placeholders';

const CLOSING = /\{\{\s*gastgeber\s*\}\}|gr(u|ü|ue)(ß|ss)|^(Ihre?|Eure|Euer|Tschüss|Bis bald)\b/i;
const MAX_CLOSING_LENGTH = 120;

const isClosing = (paragraph: string) =>
  paragraph.length <= MAX_CLOSING_LENGTH && CLOSING.test(paragraph);

/** A template that does not place this placeholder itself gets it above its closing words. */
export function withParagraph(template: MailTemplate, name: string): MailTemplate {
  if (placeholdersIn(template.body).includes(name)) return template;
  const paragraphs = template.body.trim().split(/\n\s*\n/);
  const last = paragraphs.findLastIndex((words, index) => index === 0 || !isClosing(words));
  return { ...template, body: paragraphs.toSpliced(last + 1, 0, `{{${name}}}`).join('\n\n') };
}
