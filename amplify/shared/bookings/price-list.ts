import { spanAround } from '#domain/availability/gaps';
import { entriesOfOthers } from '#domain/availability/occupancy';
import type { PriceList } from '#domain/bookings/price-booking';
import { isReturningGuest } from '#domain/bookings/returning-guest';
import { berlinDay } from '#domain/days/berlin-time';
import { countNights } from '#domain/days/day';
import { stayOf } from '#domain/stays/booked-stay';
import type { Row } from '../../data/rows';
import { occupancyIn } from '../occupancy';
import { loadPublicSettings } from '../settings';
import { allRows, getRows } from '../tables';
import type { Transaction } from '../transaction';

export async function loadPriceList(): Promise<PriceList> {
  const [tariffs, settings] = await Promise.all([allRows('PricingConfig'), loadPublicSettings()]);
  return { tariffs, settings };
}

async function hasStayedBefore(tx: Transaction, { id, contactId, checkInDate }: Row<'Booking'>) {
  const known = (await tx.get('Contact', contactId))?.bookingIds ?? [];
  const others = await getRows(
    'Booking',
    known.filter((other) => other !== id),
  );
  return isReturningGuest(others, checkInDate, berlinDay(tx.now));
}

/** Adds a booking's neighbours and its guest's past. Neither is read for a rule that is off. */
export async function withCircumstances(
  tx: Transaction,
  booking: Row<'Booking'>,
  priceList: PriceList,
): Promise<PriceList> {
  const { gapNights, returningPercent } = priceList.settings.priceRules;
  const stay = stayOf(booking);
  const around = countNights(stay) <= gapNights ? await occupancyIn(tx, spanAround(stay)) : [];
  return {
    ...priceList,
    taken: entriesOfOthers(around, booking.id),
    isReturning: returningPercent > 0 && (await hasStayedBefore(tx, booking)),
  };
}
