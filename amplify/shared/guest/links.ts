import { newLinkToken } from '../ids';
import { openGuestFile, type GuestFile } from './guest-file';
import type { Transaction } from '../transaction';

async function replaceToken(tx: Transaction, { booking, record }: GuestFile, token: string | null) {
  await tx.guard('Booking', booking.id);
  if (record?.token) await tx.delete('GuestLink', record.token);
  if (token) tx.put('GuestLink', { id: token, bookingId: booking.id });
  tx.put('GuestRecord', {
    id: booking.id,
    token,
    contactId: booking.contactId,
    revokedAt: token ? null : tx.now.toISOString(),
    steps: record?.steps ?? [],
  });
  return openGuestFile(tx, booking.id);
}

/** The link of a booking that opening it will make. */
export function linkAhead(tx: Transaction, bookingId: string, contactId: string): void {
  const token = newLinkToken();
  tx.put('GuestLink', { id: token, bookingId });
  tx.put('GuestRecord', { id: bookingId, token, contactId, steps: [] });
}

export const renewLink = (tx: Transaction, file: GuestFile): Promise<GuestFile> =>
  replaceToken(tx, file, newLinkToken());

export const revokeLink = (tx: Transaction, file: GuestFile): Promise<GuestFile> =>
  replaceToken(tx, file, null);

export const ensureLink = async (tx: Transaction, file: GuestFile): Promise<GuestFile> =>
  file.token ? file : renewLink(tx, file);
