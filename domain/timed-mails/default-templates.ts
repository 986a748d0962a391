import type { MailTemplate } from '../mail/placeholders';
import { REVIEW_REQUEST } from '../reviews/review-letters';
import type { TimedMailKind } from './timed-mail-kinds';

const letter = (subject: string, ...paragraphs: string[]): MailTemplate => ({
  subject,
  body: ['Moin {{name}},', ...paragraphs, 'Herzliche Grüße von der Küste\n{{gastgeber}}'].join(
    '\n\n',
  ),
});

const TRANSFER = 'So überweisen Sie:\n{{ueberweisung}}';
const GIROCODE = 'Auf Ihrer Gästeseite finden Sie einen GiroCode für Ihre Banking-App:\n{{link}}';
const CROSSED = 'Haben Sie schon überwiesen? Dann hat sich diese Nachricht erledigt. Vielen Dank!';

export const DEFAULT_TEMPLATES: Record<TimedMailKind, MailTemplate> = {
  depositReminder: letter(
    'Ihre Anzahlung für die Lüttje Koje',
    'für Ihren Aufenthalt vom {{anreise}} bis {{abreise}} fehlt uns noch die Anzahlung. Sie war am {{faellig}} fällig. Bitte überweisen Sie jetzt {{betrag}}.',
    TRANSFER,
    GIROCODE,
    CROSSED,
  ),
  depositReceived: letter(
    'Ihre Anzahlung ist angekommen',
    'vielen Dank! Für Ihren Aufenthalt vom {{anreise}} bis {{abreise}} haben wir {{bezahlt}} erhalten. Offen sind noch {{offen}}.',
    'Was wann fällig ist, steht auf Ihrer Gästeseite:\n{{link}}',
  ),
  balanceReminder: letter(
    'Die Restzahlung für Ihren Urlaub in der Lüttje Koje',
    'Ihr Urlaub rückt näher. Für den Aufenthalt vom {{anreise}} bis {{abreise}} sind noch {{betrag}} offen, fällig am {{faellig}}.',
    TRANSFER,
    GIROCODE,
    CROSSED,
  ),
  paymentReceived: letter(
    'Ihre Zahlung ist angekommen',
    'vielen Dank! Ihre Unterkunft vom {{anreise}} bis {{abreise}} ist bezahlt; insgesamt haben wir {{bezahlt}} erhalten.',
    'Alles zu Ihrer Buchung steht auf Ihrer Gästeseite:\n{{link}}',
  ),
  arrival: letter(
    'Ihre Anreise am {{anreise}}',
    'bald ist es so weit: Am {{anreise}} steht die Lüttje Koje ab {{checkin}} für Sie bereit.',
    '{{anmeldung}}',
    '{{anreisehinweise}}',
    '{{zugang}}',
    'Bei der Anreise zahlen Sie noch den Gästebeitrag von {{gaestebeitrag}}.',
    'Frühstück und Extras bestellen Sie auf Ihrer Gästeseite:\n{{link}}',
    'Kommen Sie gut an!',
  ),
  thanks: letter(
    'Schön, dass Sie da waren',
    'vielen Dank für Ihren Besuch in der Lüttje Koje. Wir hoffen, Sie sind gut nach Hause gekommen und haben etwas Seeluft mitgenommen.',
    REVIEW_REQUEST,
    'Hat etwas gefehlt? Antworten Sie einfach auf diese E-Mail.',
  ),
};
