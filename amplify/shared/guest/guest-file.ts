import { guestPagePath, guestStage } from '#domain/offers/guest-stage';
import type { GuestStage } from '#domain/offers/offer-values';
import type { Row } from '../../data/rows';
import { openBooking, type BookingFile } from '../bookings/booking-file';
import { requireContact } from '../contacts/add-contact';
import { environment } from '../environment';
import type { Transaction } from '../transaction';

/** A booking with its guest, its offer and its link. */
export interface GuestFile extends BookingFile {
  contact: Row<'Contact'>;
  offer: Row<'Offer'> | undefined;
  record: Row<'GuestRecord'> | undefined;
  /** Only while the link works for this guest. */
  token: string | undefined;
  stage: GuestStage;
  now: Date;
}

export async function openGuestFile(tx: Transaction, bookingId: string): Promise<GuestFile> {
  const [file, offer, record] = await Promise.all([
    openBooking(tx, bookingId),
    tx.get('Offer', bookingId),
    tx.get('GuestRecord', bookingId),
  ]);
  const contact = await requireContact(tx, file.booking.contactId);
  const token = (record?.contactId === contact.id && record.token) || undefined;
  const stage = guestStage(file.booking, offer, tx.now);
  return { ...file, contact, offer, record, token, stage, now: tx.now };
}

export const linkOf = ({ token }: Pick<GuestFile, 'token'>): string | undefined =>
  token && `${environment('SITE_URL')}${guestPagePath(token)}`;
