import { fullName } from '../contacts/full-name';
import { formatDay, formatStay } from '../days/format-day';
import { enquiryStatus, type Enquiry } from '../enquiries/enquiry';
import { enquiryTitle } from '../enquiries/enquiry-values';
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

export function describeStay({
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

export function enquiryNotice(enquiry: Enquiry, contactId: string): HostNotice {
  return {
    title: enquiryTitle(enquiry.subject),
    message: lines('Neue Nachricht über das Kontaktformular.', describeStay(enquiry)),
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
): MailTemplate {
  const paragraphs = [
    'Moin,',
    `vielen Dank für Ihre Nachricht! Sie ist gut bei uns angekommen, und wir antworten Ihnen in der Regel innerhalb von ${replyWithinHours} Stunden.`,
    describeStay(stay),
    stay.checkInDate && 'Ihre Anfrage ist unverbindlich und noch keine Buchung.',
    `Herzliche Grüße von der Küste\n${hosts}`,
    'Falls Sie uns gar nicht geschrieben haben, können Sie diese E-Mail einfach löschen.',
  ];
  return {
    subject: 'Ihre Nachricht an die Lüttje Koje ist angekommen',
    body: paragraphs.filter(Boolean).join('\n\n'),
  };
}
