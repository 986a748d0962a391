import { removeReview } from '../reviews/store-review';
import type { Transaction } from '../transaction';

/** Removes a booking's request, offer, link, mail log and review. At most six rows; repeating it is harmless. */
export async function eraseGuestRecords(tx: Transaction, bookingId: string): Promise<void> {
  const token = (await tx.get('GuestRecord', bookingId))?.token;
  if (token) await tx.delete('GuestLink', token);
  await tx.delete('GuestRecord', bookingId);
  await tx.delete('Offer', bookingId);
  await tx.delete('BookingRequest', bookingId);
  await removeReview(tx, bookingId);
}
