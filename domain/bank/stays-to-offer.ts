import { accountOf } from '../bookings/account';
import { searchFor, searchTextOf } from '../contacts/contact-search';
import { daysBetween, type Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { bookingNumber } from '../payments/girocode';
import { leadFinder } from './clues';
import type { Credit } from './credit';
import { fittingSums } from './guest-shares';
import { payingPortal } from './payouts';
import type { StayAccount } from './stay-account';

const searchText = ({ guest, booking, invoiceNumbers }: StayAccount) =>
  [
    searchTextOf({ firstName: guest.firstName ?? '', lastName: guest.lastName ?? '' }),
    bookingNumber(booking.id).toLowerCase(),
    // A search for digits ignores what stands between them.
    ...[...invoiceNumbers, formatDay(booking.checkInDate)].flatMap((text) => [
      text,
      text.replace(/\D/g, ''),
    ]),
  ].join(' ');

/** For assigning a credit by hand: what the search finds, or else what awaits money. The likeliest first. */
export function staysToOffer(
  stays: readonly StayAccount[],
  credit: Credit,
  search: string,
  today: Day,
): StayAccount[] {
  const led = new Set(leadFinder(stays)(credit).map(({ stayId }) => stayId));
  const portal = payingPortal(credit);
  const matches = searchFor(search);
  return stays
    .flatMap((stay) => {
      const { booking } = stay;
      const sums = fittingSums(stay, today);
      const awaitsPayout = (accountOf(booking, today).portal?.openCents ?? 0) > 0;
      const isOffered = search.trim()
        ? matches(searchText(stay))
        : awaitsPayout || sums.length > 0 || led.has(booking.id);
      const signs = [
        led.has(booking.id),
        sums.includes(credit.cents),
        awaitsPayout && booking.source === portal,
      ];
      const days = Math.abs(daysBetween(credit.date, booking.checkInDate));
      return isOffered ? { stay, days, signs: signs.filter(Boolean).length } : [];
    })
    .sort((a, b) => b.signs - a.signs || a.days - b.days)
    .map(({ stay }) => stay);
}
