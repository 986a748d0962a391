import type { NotedStay } from '#domain/contacts/stay-in-note';
import { formatDay, formatStay } from '#domain/days/format-day';
import { formatGuests } from './format-guests';

export type WishedStay = NotedStay & {
  childAges?: number[] | null;
  specialRequests?: string | null;
};

function describeDays({ checkInDate: checkIn, checkOutDate: checkOut }: NotedStay) {
  if (checkIn && checkOut) return formatStay({ checkIn, checkOut });
  return checkIn ? `ab ${formatDay(checkIn)}` : checkOut && `bis ${formatDay(checkOut)}`;
}

/** "03.07.2027 – 10.07.2027 · 3 Gäste · Alter der Kinder: 5", as far as it is known. */
export function describeStay(stay: WishedStay): string {
  const { guestCount, childAges, specialRequests } = stay;
  return [
    describeDays(stay),
    guestCount && formatGuests(guestCount),
    childAges?.length && `Alter der Kinder: ${childAges.join(', ')}`,
    specialRequests,
  ]
    .filter(Boolean)
    .join(' · ');
}
