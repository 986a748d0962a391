import { fullName } from '../contacts/full-name';
import { formatDay, formatStay } from '../days/format-day';
import { enquiryStatus, type Enquiry } from '../enquiries/enquiry';
import { enquiryTitle } from '../enquiries/enquiry-values';
import { mailPath } from './mail-values';
import type { MailTemplate } from './placeholders';

/** ntfy's names for its priorities 1 to 5. */
export const PRIORITIES = ['min', 'low', 'default', 'high', 'urgent'] as const;

export interface HostNotice {
  title: string;
  /** Goes to a push service, so it names no person. */
  message: string;
  /** Names, addresses and subjects. A push holds them only if the hosts switched that on. */
  details?: string;
  priority?: (typeof PRIORITIES)[number];
  tags?: string[];
  /** Where in the back office it is dealt with, such as `/admin/contacts/…`. */
  path?: string;
}

type StayFields = Pick<Enquiry, 'checkInDate' | 'checkOutDate' | 'guestCount'>;

export const lines = (...parts: (string | false | null | undefined | 0)[]): string =>
  parts.filter(Boolean).join('\n');

function describeStay({
  checkInDate: checkIn,
  checkOutDate: checkOut,
  guestCount,
}: StayFields): string {
  return lines(
    checkIn &&
      (checkOut
        ? `Zeitraum: ${formatStay({ checkIn, checkOut })}`
        : `Anreise: ${formatDay(checkIn)}`),
    guestCount && `Gäste: ${guestCount}`,
  );
}

export function enquiryNotice(
  enquiry: Enquiry,
  contactId: string,
  lead = 'Neue Nachricht über das Kontaktformular.',
): HostNotice {
  return {
    title: enquiryTitle(enquiry.subject),
    message: lines(lead, describeStay(enquiry)),
    details: lines(`Name: ${fullName(enquiry)}`, `E-Mail: ${enquiry.email}`),
    priority: enquiryStatus(enquiry) === 'ANFRAGE' ? 'high' : 'default',
    tags: ['contact_form', enquiry.subject ?? 'general'],
    path: `/admin/contacts/${contactId}`,
  };
}

/** Anyone can have this sent to any address, so it repeats nothing typed, not even the name. */
export function acknowledgement(
  stay: StayFields,
  replyWithinHours: number,
  hosts: string,
  aboutStay: readonly string[],
): MailTemplate {
  const paragraphs = [
    'Moin,',
    `vielen Dank für Ihre Nachricht! Sie ist gut bei uns angekommen, und wir antworten Ihnen in der Regel innerhalb von ${replyWithinHours} Stunden.`,
    describeStay(stay),
    ...aboutStay,
    stay.checkInDate && 'Ihre Anfrage ist unverbindlich und noch keine Buchung.',
    `Herzliche Grüße von der Küste\n${hosts}`,
    'Falls Sie uns gar nicht geschrieben haben, können Sie diese E-Mail einfach löschen.',
  ];
  return {
    subject: 'Ihre Nachricht an die Lüttje Koje ist angekommen',
    body: paragraphs.filter(Boolean).join('\n\n'),
  };
}

interface NoticedMail extends StayFields {
  id: string;
  contactId?: string | null;
  senderName?: string | null;
  emailFrom?: string | null;
  emailReplyTo?: string | null;
  emailTo?: string | null;
  subject?: string | null;
  mailProblem?: string | null;
}

export function mailNotice(mail: NoticedMail): HostNotice {
  const address = mail.emailReplyTo ?? mail.emailFrom;
  return {
    title: mail.mailProblem ? 'E-Mail konnte nicht gelesen werden' : 'Neue E-Mail',
    message: mail.mailProblem
      ? 'Bitte laden Sie das Original herunter und öffnen Sie es im Mailprogramm.'
      : lines('Eine neue E-Mail ist eingegangen.', describeStay(mail)),
    details: lines(
      mail.senderName && `Name: ${mail.senderName}`,
      address && `E-Mail: ${address}`,
      mail.subject && `Betreff: ${mail.subject}`,
    ),
    priority: mail.checkInDate || mail.mailProblem ? 'high' : 'default',
    tags: ['email'],
    path: mailPath(mail),
  };
}

export function bounceNotice(sent: NoticedMail): HostNotice {
  return {
    title: 'E-Mail nicht zugestellt',
    message: 'Eine E-Mail an einen Gast kam zurück. Bitte prüfen Sie die Adresse.',
    details: lines(`An: ${sent.emailTo}`, `Betreff: ${sent.subject}`),
    priority: 'high',
    tags: ['email', 'warning'],
    path: mailPath(sent),
  };
}
