import { getRow } from '../tables';

/** What is stored about a booking's offer and mails. The link is a key, so it stays out. */
export async function exportGuestRecords(bookingId: string) {
  const [offer, record] = await Promise.all([
    getRow('Offer', bookingId),
    getRow('GuestRecord', bookingId),
  ]);
  return { offer: offer ?? null, automaticSteps: record?.steps ?? [] };
}
