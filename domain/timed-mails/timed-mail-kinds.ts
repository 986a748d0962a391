/** `days` says what a mail's number of days counts; a receipt has none, it follows the payment. */
export const TIMED_MAILS = {
  depositReminder: {
    label: 'Erinnerung an die Anzahlung',
    days: 'Tage nach Fälligkeit',
    purpose: 'Geht hinaus, wenn die Anzahlung nach ihrer Frist noch fehlt.',
  },
  depositReceived: {
    label: 'Anzahlung erhalten',
    days: undefined,
    purpose: 'Geht hinaus, nachdem Sie die erste Teilzahlung eingetragen haben.',
  },
  balanceReminder: {
    label: 'Erinnerung an die Restzahlung',
    days: 'Tage vor Fälligkeit',
    purpose: 'Geht hinaus, wenn kurz vor der Frist noch etwas offen ist.',
  },
  paymentReceived: {
    label: 'Zahlung erhalten',
    days: undefined,
    purpose: 'Geht hinaus, sobald die Unterkunft ganz bezahlt ist.',
  },
  arrival: {
    label: 'Hinweise zur Anreise',
    days: 'Tage vor Anreise',
    purpose: 'Bringt dem Gast Ihre Hinweise zu Anfahrt und Schlüssel.',
  },
  thanks: {
    label: 'Dank nach der Abreise',
    days: 'Tage nach Abreise',
    purpose:
      'Bedankt sich für den Besuch und bittet um eine Bewertung, auch wenn Ihr Text sie nicht erwähnt.',
  },
} as const;

export type TimedMailKind = keyof typeof TIMED_MAILS;

export const MAX_MAIL_DAYS = 30;
