import { z } from 'zod';
import type { SettingDefinition } from '../settings/setting-definition';
import type { MailTemplate, Placeholder } from './placeholders';
import { templateSchema } from './template-schema';

export const REPLY_TEMPLATE_LABELS = {
  bookingConfirmation: 'Buchungsbestätigung',
  availabilityInquiry: 'Verfügbarkeitsanfrage',
  unavailable: 'Leider belegt',
  generalInfo: 'Allgemeine Informationen',
  thankYou: 'Dankeschön',
} as const;
export type ReplyTemplates = Record<keyof typeof REPLY_TEMPLATE_LABELS, MailTemplate>;

export const REPLY_PLACEHOLDERS = [
  { name: 'name', label: 'Name', example: 'Erika Mustermann' },
  { name: 'vorname', label: 'Vorname', example: 'Erika' },
  { name: 'nachname', label: 'Nachname', example: 'Mustermann' },
  { name: 'anreise', label: 'Anreise', example: 'Samstag, 3. Juli 2027' },
  { name: 'abreise', label: 'Abreise', example: 'Samstag, 10. Juli 2027' },
  { name: 'naechte', label: 'Nächte', example: '7 Nächte' },
  { name: 'personen', label: 'Personen', example: '2 Personen' },
  { name: 'preis', label: 'Preis', example: '833,00 €' },
  { name: 'checkin', label: 'Check-in-Zeit', example: '15:00' },
  { name: 'checkout', label: 'Check-out-Zeit', example: '11:00' },
  { name: 'website', label: 'Website', example: 'https://www.example.org' },
  { name: 'gastgeber', label: 'Gastgeber', example: 'Familie Beispiel' },
] as const satisfies readonly Placeholder[];

const letter = (...paragraphs: string[]) =>
  ['Moin {{name}},', ...paragraphs, 'Herzliche Grüße von der Küste\n{{gastgeber}}'].join('\n\n');

const template = templateSchema(REPLY_PLACEHOLDERS);

const UNAVAILABLE = {
  subject: 'Ihre Anfrage an die Lüttje Koje',
  body: letter(
    'vielen Dank für Ihre Anfrage. Von {{anreise}} bis {{abreise}} ist die Lüttje Koje leider schon belegt.',
    'Vielleicht passt Ihnen ein anderer Termin? Unseren Kalender finden Sie unter {{website}}. Gern geben wir Ihnen auch Bescheid, falls Ihr Wunschtermin wieder frei wird.',
  ),
};

const replyTemplatesSchema = z.object({
  bookingConfirmation: template,
  availabilityInquiry: template,
  unavailable: template.default(UNAVAILABLE),
  generalInfo: template,
  thankYou: template,
});

export const REPLY_TEMPLATES: SettingDefinition<ReplyTemplates> = {
  key: 'replyTemplates',
  schema: replyTemplatesSchema,
  defaults: {
    bookingConfirmation: {
      subject: 'Ihre Buchung in der Lüttje Koje',
      body: letter(
        'wie schön, dass Sie zu uns kommen! Hiermit bestätigen wir Ihre Buchung für {{personen}}.',
        'Anreise: {{anreise}}, ab {{checkin}} Uhr\nAbreise: {{abreise}}, bis {{checkout}} Uhr\nPreis für {{naechte}}: {{preis}}',
        'Den Gästebeitrag zahlen Sie bei der Anreise. Wenn Sie bis dahin Fragen oder Wünsche haben, antworten Sie einfach auf diese E-Mail.',
      ),
    },
    availabilityInquiry: {
      subject: 'Ihre Anfrage an die Lüttje Koje',
      body: letter(
        'vielen Dank für Ihre Anfrage. Von {{anreise}} bis {{abreise}} ist die Lüttje Koje noch frei.',
        'Für {{personen}} und {{naechte}} beträgt der Preis {{preis}}, dazu kommt der Gästebeitrag.',
        'Sollen wir die Wohnung für Sie reservieren? Eine kurze Antwort genügt.',
      ),
    },
    unavailable: UNAVAILABLE,
    generalInfo: {
      subject: 'Informationen zur Lüttje Koje',
      body: letter(
        'vielen Dank für Ihr Interesse an unserer Ferienwohnung.',
        'Am Anreisetag steht sie ab {{checkin}} Uhr für Sie bereit, am Abreisetag bis {{checkout}} Uhr. Haustiere können wir leider nicht aufnehmen.',
        'Bilder, Preise und freie Termine finden Sie unter {{website}}. Alles Weitere beantworten wir gern persönlich.',
      ),
    },
    thankYou: {
      subject: 'Danke für Ihren Besuch',
      body: letter(
        'vielen Dank, dass Sie unsere Gäste waren. Wir hoffen, Sie sind gut nach Hause gekommen und haben etwas Nordseeluft mitgenommen.',
        'Wenn Sie wiederkommen möchten, schreiben Sie uns einfach. Wir freuen uns auf Sie!',
      ),
    },
  },
};
