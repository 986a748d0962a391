import { LIMITS } from '../limits';
import { MAIL_LIMITS } from '../mail/incoming-mail';
import type { HostNotice } from '../mail/notices';

export interface DailyCap {
  name: string;
  most: number;
  /** What the hosts are told when it is reached. */
  notice: HostNotice;
}

const cap = (name: string, most: number, title: string, message: string): DailyCap => ({
  name,
  most,
  notice: {
    title,
    message: `${message} Alles wird weiter gespeichert und steht unter „Heute“.`,
    priority: 'high',
    tags: ['warning'],
  },
});

/** A flood is stored, but must not turn the site into a sender of mail, nor drown real enquiries. */
export const DAILY_CAPS = {
  acknowledgements: cap(
    'acknowledgements-on',
    LIMITS.acknowledgementsPerAddressAndDay,
    'Viele Anfragen mit derselben Adresse',
    `Eine E-Mail-Adresse hat heute schon ${LIMITS.acknowledgementsPerAddressAndDay} Eingangsbestätigungen bekommen und erhält bis morgen keine weitere.`,
  ),
  enquiriesOfSource: cap(
    'source-enquiries-on',
    LIMITS.notifiedEnquiriesPerSourceAndDay,
    'Viele Anfragen von einem Anschluss',
    `Von einem Internetanschluss kamen heute mehr als ${LIMITS.notifiedEnquiriesPerSourceAndDay} Anfragen. Weitere von dort werden bis morgen weder gemeldet noch bestätigt.`,
  ),
  enquiries: cap(
    'enquiries-on',
    LIMITS.notifiedEnquiriesPerDay,
    'Ungewöhnlich viele Anfragen',
    `Heute kamen mehr als ${LIMITS.notifiedEnquiriesPerDay} Anfragen. Weitere werden bis morgen weder gemeldet noch bestätigt.`,
  ),
  /** Also ends any loop that a forwarding rule might create. */
  incomingMails: cap(
    'mail-notices',
    MAIL_LIMITS.noticesPerDay,
    'Ungewöhnlich viele E-Mails',
    `Heute kamen mehr als ${MAIL_LIMITS.noticesPerDay} E-Mails. Weitere werden bis morgen nicht gemeldet.`,
  ),
};

/** Tags after a plus, and at Gmail dots, spell one mailbox in any number of ways. */
export function mailboxOf(address: string): string {
  const [name = '', domain = ''] = address.toLowerCase().split('@');
  const untagged = name.replace(/\+.*/, '');
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  return isGmail ? `${untagged.replaceAll('.', '')}@gmail.com` : `${untagged}@${domain}`;
}
