import type { Day } from '#domain/days/day';
import { previewOffer, type OfferDraft } from '#domain/offers/preview-offer';
import { currentDay } from '#kit';
import { useStayPrices } from '../bookings/stay/use-stay-prices';
import { possibleStay, useStayReview } from '../bookings/stay/use-stay-review';

interface Draft extends Omit<OfferDraft, 'checkInDate' | 'checkOutDate'> {
  contactId?: string | null;
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
}

/** What the server would make of an offer: whether its nights are free, its price, and what to mind. */
export function useOfferPreview(draft: Draft, paused = false) {
  const stay = possibleStay(draft.checkInDate, draft.checkOutDate);
  const review = useStayReview(stay, {}, paused);
  const priceList = useStayPrices(stay, draft.contactId, {});
  if (!stay || !priceList.data) return { review, priceList, price: undefined, warnings: [] };

  const offered = { ...draft, checkInDate: stay.checkIn, checkOutDate: stay.checkOut };
  const preview = previewOffer(offered, priceList.data, review.others, currentDay());
  return { review, priceList, ...preview };
}
