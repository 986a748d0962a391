import { berlinDay } from '#domain/days/berlin-time';
import type { ReviewState } from '#domain/reviews/review-values';
import type { GuestFile } from '../../shared/guest/guest-file';
import { shownPartOf } from '../../shared/reviews/store-review';
import type { Transaction } from '../../shared/transaction';

/** Once a booking has passed to someone else, its review is neither theirs to see nor to replace. */
export async function reviewStateOf(tx: Transaction, file: GuestFile): Promise<ReviewState> {
  const stored = await tx.get('Review', file.booking.id);
  if (stored && stored.contactId !== file.contact.id) return { mayReview: false };
  return {
    mayReview: file.stage === 'BOOKED' && berlinDay(tx.now) >= file.booking.checkOutDate,
    review: stored && {
      ...shownPartOf(stored),
      mayPublish: stored.mayPublish,
      isPublished: stored.isPublished,
    },
  };
}
