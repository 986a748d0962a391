import { useWatch } from 'react-hook-form';
import { sum, toCents } from '#domain/money/cents';
import type { Booking } from '#api/bookings/bookings';
import { useServices } from '#api/services/services';
import { possibleStay } from '../stay/use-stay-review';
import type { BookingDraft } from './booking-form';
import type { PricedDraft } from './preview-price';
import { useFollowedExtras } from './use-followed-extras';

/** The form's values as they stand; undefined until they make a stay. */
export function usePricedDraft(before: Booking | undefined): PricedDraft | undefined {
  const values = useWatch() as BookingDraft;
  const items = useServices().data?.items ?? [];
  const stay = possibleStay(values.checkInDate, values.checkOutDate);
  const dates = stay && { checkInDate: stay.checkIn, checkOutDate: stay.checkOut };
  const follow = useFollowedExtras(before, dates);
  if (!dates) return undefined;
  const choice = values.strandedExtras;
  const dropped = choice === 'MOVE' || choice === 'DROP' ? follow(choice).dropped : [];
  const added = values.services.map(
    ({ serviceItemId, quantity }) =>
      toCents(items.find(({ id }) => id === serviceItemId)?.basePrice) * Math.max(0, quantity ?? 0),
  );
  return {
    ...values,
    ...dates,
    childAges: values.childAges.filter((age) => age !== null),
    discount: Math.max(0, values.discount ?? 0),
    servicesCents:
      toCents(before?.servicesTotal) +
      sum(added) -
      sum(dropped.map(({ totalPrice }) => toCents(totalPrice))),
  };
}
