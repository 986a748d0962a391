import type { OccupancyEntry } from '../availability/occupancy';
import { turnoverDaysOnRequest } from '../availability/turnover';
import { accountOf } from '../bookings/account';
import { termsFrom } from '../bookings/booking-terms';
import { priceBooking, type PriceList } from '../bookings/price-booking';
import { totalsOf } from '../bookings/totals';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { stayWarnings } from '../pricing/stay-rules';
import { partyOf, stayOf } from '../stays/booked-stay';

export interface OfferDraft {
  checkInDate: Day;
  checkOutDate: Day;
  numberOfGuests: number;
  childAges: number[];
  resortTaxExemptGuests?: number | null;
  agreedPrice?: number | null;
}

/** An offer's price, and what to mind before sending it. `others` hold the nights around it. */
export function previewOffer(
  { agreedPrice, ...offered }: OfferDraft,
  priceList: PriceList,
  others: readonly OccupancyEntry[] | undefined,
  today: Day,
) {
  const { settings, tariffs } = priceList;
  const stay = stayOf(offered);
  const priced = priceBooking(offered, { agreedPrice }, priceList);
  const booking = { ...offered, ...priced, status: 'PENDING', terms: termsFrom(settings) } as const;
  const account = accountOf({ ...booking, ...totalsOf(booking, [], [], today) }, today);
  const turnovers = turnoverDaysOnRequest(stay, others ?? [], settings.sameDayTurnover);
  return {
    price: priced.priceLines && {
      lines: priced.priceLines,
      automaticDiscount: priced.automaticDiscount,
      account,
    },
    warnings: [
      ...stayWarnings({ ...stay, ...partyOf(offered), taken: others }, tariffs, settings),
      ...turnovers.map((day) => `Am ${formatDay(day)} wechseln die Gäste am selben Tag.`),
    ],
  };
}
