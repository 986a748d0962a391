import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { DAYS_LATE } from '#domain/timed-mails/due-mails';
import type { House } from '../../shared/guest/describe-booking';
import { openGuestFile, type GuestFile } from '../../shared/guest/guest-file';
import { isAcceptance, recordOutcome } from '../../shared/guest/settle-offer';
import { stepKeys } from '../../shared/guest/steps';
import {
  confirmationKey,
  hostsConfirmedKey,
  sendConfirmation,
} from '../../shared/guest/write-to-guest';
import { transact } from '../../shared/transact';

type Confirmed = Pick<GuestFile, 'booking' | 'offer' | 'record' | 'now'>;

function isMailOwed({ booking, offer, record, now }: Confirmed): boolean {
  if (!offer || !booking.confirmedOn || !isAcceptance(offer.outcome)) return false;
  // A guest who booked on the page is owed the confirmation by law, muted or not.
  if (booking.mailsMuted && offer.outcome !== 'ACCEPTED') return false;
  const isRecent = berlinDay(now) <= addDays(booking.confirmedOn, DAYS_LATE);
  const settling = [confirmationKey(offer), hostsConfirmedKey(offer)];
  return isRecent && !stepKeys(record).some((key) => settling.includes(key));
}

/** The hosts confirmed the booking itself, say on recording a deposit, and left its offer open. */
const isLeftOpen = ({ offer }: Confirmed) => Boolean(offer && !offer.outcome);

export const lacksConfirmation = (file: Confirmed): boolean => isLeftOpen(file) || isMailOwed(file);

/** However an offer became a booking, its terms get recorded and its guest gets them by mail. */
export async function catchUpConfirmation(bookingId: string, house: House): Promise<void> {
  await transact(async (tx) => {
    await tx.guard('Booking', bookingId);
    const open = await openGuestFile(tx, bookingId);
    const adopts = open.stage === 'BOOKED' && isLeftOpen(open);
    const file = adopts ? await recordOutcome(tx, open, house, 'ACCEPTED_BY_PHONE') : open;
    if (file.stage === 'BOOKED' && isMailOwed(file)) await sendConfirmation(tx, file, house);
  });
}
