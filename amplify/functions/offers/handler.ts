import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { getBookingCheckIn, saveBookingCheckIn } from './booking-check-in';
import { closeOffer } from './close-offer';
import { followBookings } from './follow-bookings';
import { deleteReview, moderateReview } from './moderate-review';
import { notePaperStep } from './note-paper-step';
import { saveGuestLink } from './save-guest-link';
import { sendOffer } from './send-offer';

const operations = resolver({
  sendOffer,
  closeOffer,
  saveGuestLink,
  moderateReview,
  deleteReview,
  getBookingCheckIn,
  saveBookingCheckIn,
  notePaperStep,
});

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(followBookings);
}
