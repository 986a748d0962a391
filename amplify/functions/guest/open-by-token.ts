import { berlinDay } from '#domain/days/berlin-time';
import { lastPageDay } from '#domain/offers/guest-stage';
import { Refusal } from '#domain/refusal';
import { openGuestFile, type GuestFile } from '../../shared/guest/guest-file';
import type { Transaction } from '../../shared/transaction';

/** One answer for a link that is wrong, revoked or closed, so that it tells nothing apart. */
const noSuchPage = () => new Refusal('NOT_FOUND', 'Dieser Link ist nicht oder nicht mehr gültig.');

export async function openByToken(tx: Transaction, token: string): Promise<GuestFile> {
  const link = await tx.get('GuestLink', token);
  if (!link) throw noSuchPage();
  const file = await openGuestFile(tx, link.bookingId).catch((error: unknown) => {
    throw error instanceof Refusal ? noSuchPage() : error;
  });
  if (file.token !== token || berlinDay(tx.now) > lastPageDay(file.booking.checkOutDate)) {
    throw noSuchPage();
  }
  return file;
}
