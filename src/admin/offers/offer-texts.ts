import { announceSaved } from '../bookings/announce-saved';

export const OFFER_TEXTS = {
  title: 'Angebot machen',
  submitLabel: 'Angebot senden',
  pendingLabel: 'Wird gesendet...',
  errorPrefix: 'Fehler beim Senden des Angebots',
};

/** With a notice the mail may not have gone out, so the success does not claim it. */
export function announceOffer(result: { notices: string[] }): void {
  const done = result.notices.length > 0 ? 'Angebot angelegt' : 'Angebot gesendet';
  announceSaved(`${done}. Die Nächte sind reserviert.`, result);
}
