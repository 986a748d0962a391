import type { GuestStage } from '#domain/offers/offer-values';
import { Refusal, type RefusalCode } from '#domain/refusal';
import type { GuestFile } from '../../shared/guest/guest-file';
import type { Transaction } from '../../shared/transaction';
import { openByToken } from './open-by-token';

const NOT_OPEN: Record<Exclude<GuestStage, 'OFFERED'>, [RefusalCode, string]> = {
  BOOKED: [
    'DUPLICATE',
    'Dieses Angebot ist bereits angenommen. Ihre Buchung ist bestätigt und besteht nur einmal.',
  ],
  EXPIRED: [
    'EXPIRED',
    'Das Angebot ist leider abgelaufen. Es ist keine Buchung zustande gekommen.',
  ],
  DECLINED: ['EXPIRED', 'Sie haben dieses Angebot bereits abgelehnt.'],
  WITHDRAWN: [
    'EXPIRED',
    'Wir haben dieses Angebot zurückgezogen. Es ist keine Buchung zustande gekommen.',
  ],
  CANCELLED: ['EXPIRED', 'Diese Buchung ist storniert.'],
  PENDING: ['EXPIRED', 'Zu dieser Buchung gibt es kein offenes Angebot.'],
};

export async function openOffer(tx: Transaction, token: string): Promise<GuestFile> {
  const file = await openByToken(tx, token);
  if (file.stage !== 'OFFERED') throw new Refusal(...NOT_OPEN[file.stage]);
  return file;
}
