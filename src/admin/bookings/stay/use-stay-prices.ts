import type { PriceList } from '#domain/bookings/price-booking';
import { isReturningGuest } from '#domain/bookings/returning-guest';
import { countNights, type Stay } from '#domain/days/day';
import { usePeriodsAround } from '#api/availability/occupied-periods';
import { useContactBookings } from '#api/bookings/contact-bookings';
import { currentDay, joinQueries } from '#kit';
import { usePriceList } from '../use-price-list';
import { periodsOfOthers, type Own } from './use-stay-review';

/**
 * The price list with the stay's neighbours and the guest's past, as the server will use it. There
 * is none until what a rule needs is known. The neighbours are those that `useStayReview` loads.
 */
export function useStayPrices(
  stay: Stay | undefined,
  contactId: string | null | undefined,
  own: Own,
) {
  const list = usePriceList();
  const { gapNights = 0, returningPercent = 0 } = list.data?.settings.priceRules ?? {};
  const mayFillGap = stay !== undefined && countNights(stay) <= gapNights;
  const mayReturn = Boolean(stay && contactId) && returningPercent > 0;
  const periods = usePeriodsAround(stay, true);
  const bookings = useContactBookings(contactId ?? '', mayReturn);

  const needed = [list, ...(mayFillGap ? [periods] : []), ...(mayReturn ? [bookings] : [])];
  const others = (bookings.data ?? []).filter(({ id }) => id !== own.id);
  const data: PriceList | undefined = list.data && {
    ...list.data,
    taken: periodsOfOthers(periods.data ?? [], own),
    isReturning: stay && isReturningGuest(others, stay.checkIn, currentDay()),
  };
  return joinQueries(needed.every((query) => query.data) ? data : undefined, needed);
}
