import type { ContactStatus } from '#domain/contacts/contact-values';
import type { Tone } from '#kit';

export const STATUS_TONES: Record<ContactStatus, Tone> = {
  NEUKONTAKT: 'info',
  INTERESSENT: 'info',
  ANFRAGE: 'warning',
  RESERVIERUNG: 'warning',
  GEBUCHT: 'success',
  WARTELISTE: 'neutral',
  GAST: 'success',
  STAMMGAST: 'success',
  STORNIERT: 'danger',
  INAKTIV: 'neutral',
};

export const REPLY_TONES = { inTime: 'info', soon: 'warning', overdue: 'danger' } as const;
