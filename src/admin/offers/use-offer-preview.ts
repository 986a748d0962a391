import { turnoverDaysOnRequest } from '#domain/availability/turnover';
import { accountOf } from '#domain/bookings/account';
import { termsFrom } from '#domain/bookings/booking-terms';
import { priceBooking } from '#domain/bookings/price-booking';
import { totalsOf } from '#domain/bookings/totals';
import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';
import { stayWarnings } from '#domain/pricing/stay-rules';
import { partyOf } from '#domain/stays/booked-stay';
import { currentDay } from '#kit';
import { useStayPrices } from '../bookings/stay/use-stay-prices';
import { possibleStay, useStayReview } from '../bookings/stay/use-stay-review';

interface OfferDraft {
  contactId?: string | null;
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
  numberOfGuests: number;
  childAges: number[];
  resortTaxExemptGuests?: number | null;
  agreedPrice?: number | null;
}

/** What the server would make of an offer: whether its nights are free, its price, and what to mind. */
export function useOfferPreview({ agreedPrice, ...draft }: OfferDraft, paused = false) {
  const stay = possibleStay(draft.checkInDate, draft.checkOutDate);
  const review = useStayReview(stay, {}, paused);
  const priceList = useStayPrices(stay, draft.contactId, {});
  if (!stay || !priceList.data) return { review, priceList, price: undefined, warnings: [] };

  const { settings, tariffs } = priceList.data;
  const today = currentDay();
  const offered = { ...draft, checkInDate: stay.checkIn, checkOutDate: stay.checkOut };
  const priced = priceBooking(offered, { agreedPrice }, priceList.data);
  const booking = { ...offered, ...priced, status: 'PENDING', terms: termsFrom(settings) } as const;
  const account = accountOf({ ...booking, ...totalsOf(booking, [], [], today) }, today);
  const turnovers = turnoverDaysOnRequest(stay, review.others ?? [], settings.sameDayTurnover);
  return {
    review,
    priceList,
    price: priced.priceLines && {
      lines: priced.priceLines,
      automaticDiscount: priced.automaticDiscount,
      account,
    },
    warnings: [
      ...stayWarnings({ ...stay, ...partyOf(offered), taken: review.others }, tariffs, settings),
      ...turnovers.map((day) => `Am ${formatDay(day)} wechseln die Gäste am selben Tag.`),
    ],
  };
}
