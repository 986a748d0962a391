import { BANK_ACCOUNT } from '#domain/settings/bank-account';
import { GUEST_MAILS_SETTING } from '#domain/timed-mails/guest-mails-setting';
import { idFrom } from '../ids';
import type { Transaction } from '../transaction';

/**
 * A hash of all that a mail can say about a booking. While it is the same, a mail that had to wait
 * is still true. Automatic mails also rest on their templates, the key code and not being muted.
 */
export async function bookingBasis(
  tx: Transaction,
  bookingId: string,
  automatic: boolean | undefined,
): Promise<string> {
  const [booking, record, bank, templates] = await Promise.all([
    tx.get('Booking', bookingId),
    tx.get('GuestRecord', bookingId),
    tx.get('PrivateSetting', BANK_ACCOUNT.key),
    tx.get('PrivateSetting', GUEST_MAILS_SETTING.key),
  ]);
  if (!booking || booking.deletingSince || booking.guestErasedAt) return 'gone';
  const { status, contactId, checkInDate, checkOutDate, numberOfGuests, holdUntil } = booking;
  const facts = [
    [status, contactId, checkInDate, checkOutDate, numberOfGuests],
    [booking.totalPrice, booking.resortTaxAmount, booking.cancellationFee, booking.invoiceIds],
    [booking.paidAmount, booking.resortTaxPaidAmount, bank?.updatedAt],
    [holdUntil && new Date(holdUntil) > tx.now && holdUntil, record?.token],
    automatic && [Boolean(booking.mailsMuted), templates?.updatedAt],
  ];
  return idFrom(JSON.stringify(facts));
}
