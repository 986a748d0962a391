import { mailtoHref } from '../../ui/contact-links';

export type MailFields = Record<'name' | 'email' | 'phone' | 'message', string>;

/** Opens the visitor's own mail program with the enquiry written out. */
export function mailLink(to: string, { name, email, phone, message }: MailFields): string {
  const details = [`Name: ${name}`, `E-Mail: ${email}`, ...(phone ? [`Telefon: ${phone}`] : [])];
  const body = [...details, '', message].join('\n').replace(/\r?\n/g, '\r\n');
  const subject = `Anfrage von ${name}`;
  return `${mailtoHref(to)}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(body)}`;
}
