import type { CommunicationType } from '#domain/contacts/contact-values';

export const saveErrorOf = (type: CommunicationType): string =>
  type === 'NOTE'
    ? 'Fehler beim Speichern der Notiz. Bitte versuchen Sie es erneut.'
    : 'Fehler beim Speichern der Kommunikation. Bitte versuchen Sie es erneut.';
