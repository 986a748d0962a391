import { hasAgreedPrice } from '#domain/bookings/price-booking';
import { toCents } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import type { BookingFormValues } from './booking-form';

const TERMS: readonly string[] = [
  'checkInDate',
  'checkOutDate',
  'numberOfGuests',
  'childAges',
  'status',
  'basePrice',
  'discount',
  'discountType',
] satisfies (keyof BookingFormValues)[];

const touchesTerms = (paths: readonly string[]) => paths.some((path) => TERMS.includes(path));

const agreedCents = (booking: Booking) =>
  hasAgreedPrice(booking) ? booking.priceLines?.[0]?.unitCents : undefined;

/**
 * Stay, party, status and discount all bear on one price. Where both hosts changed any of them,
 * merging would charge a price that neither has seen.
 */
export function bothChangedTerms(
  current: Booking,
  { before, values, edited }: { before: Booking; values: BookingFormValues; edited: string[] },
  theirs: readonly string[],
): boolean {
  const namesPrice = values.basePrice != null || values.price === 'TARIFF';
  const named = values.basePrice == null ? undefined : toCents(values.basePrice);
  const agreedOtherwise =
    agreedCents(current) !== agreedCents(before) && !(namesPrice && agreedCents(current) === named);
  return (touchesTerms(edited) || namesPrice) && (touchesTerms(theirs) || agreedOtherwise);
}
