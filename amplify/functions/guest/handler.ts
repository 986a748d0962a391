import { resolver } from '../../shared/resolver';
import { answerOffer } from './answer-offer';
import { getCleaningPlan, tickCleaning } from './cleaning';
import { getGuestPage } from './get-guest-page';
import { getGuestReview, saveGuestReview, withdrawGuestReview } from './guest-review';
import { saveGuestCheckIn } from './save-guest-check-in';
import { saveGuestOrder } from './save-guest-order';

export const handler = resolver({
  getGuestReview,
  saveGuestReview,
  withdrawGuestReview,
  getGuestPage,
  answerOffer,
  saveGuestOrder,
  saveGuestCheckIn,
  getCleaningPlan,
  tickCleaning,
});
