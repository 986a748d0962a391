export const CONTACT_STATUS_LABELS = {
  NEUKONTAKT: 'Neukontakt',
  INTERESSENT: 'Interessent',
  ANFRAGE: 'Anfrage',
  RESERVIERUNG: 'Reservierung',
  GEBUCHT: 'Gebucht',
  WARTELISTE: 'Warteliste',
  GAST: 'Gast',
  STAMMGAST: 'Stammgast',
  STORNIERT: 'Storniert',
  INAKTIV: 'Inaktiv',
} as const;
export type ContactStatus = keyof typeof CONTACT_STATUS_LABELS;

export const CONTACT_SOURCE_LABELS = {
  CONTACT_FORM: 'Kontaktformular',
  EMAIL: 'E-Mail',
  PHONE: 'Telefon',
  WHATSAPP: 'WhatsApp',
  DIRECT: 'Direkt',
  OTHER: 'Sonstiges',
} as const;
export type ContactSource = keyof typeof CONTACT_SOURCE_LABELS;

export const PREFERENCE_LABELS = { EMAIL: 'E-Mail', PHONE: 'Telefon' } as const;

export const COMMUNICATION_TYPE_LABELS = {
  ENQUIRY: 'Anfrage über die Website',
  EMAIL_RECEIVED: 'E-Mail erhalten',
  EMAIL_SENT: 'E-Mail gesendet',
  PHONE_CALL: 'Anruf',
  WHATSAPP: 'WhatsApp',
  NOTE: 'Notiz',
  OTHER: 'Sonstiges',
} as const;
export type CommunicationType = keyof typeof COMMUNICATION_TYPE_LABELS;

export const DIRECTION_LABELS = { INBOUND: 'Eingehend', OUTBOUND: 'Ausgehend' } as const;
export type Direction = keyof typeof DIRECTION_LABELS;
