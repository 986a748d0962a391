import { OBSTACLE_LABELS, resortTaxChange } from '#domain/bookings/resort-tax-change';
import { Refusal } from '#domain/refusal';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import type { Operation } from '../../shared/resolver';
import { loadPublicSettings } from '../../shared/settings';
import { transact } from '../../shared/transact';

export const applyResortTax: Operation<'applyResortTax'> = async ({ bookingId }, caller) => {
  const [actor, { resortTax }] = await Promise.all([actorOf(caller), loadPublicSettings()]);
  return transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    const before = file.booking;
    const change = resortTaxChange(before, resortTax);
    if (!change) return before;
    if (change.obstacle) {
      const why = OBSTACLE_LABELS[change.obstacle];
      throw new Refusal('IN_USE', `Der Gästebeitrag dieser Buchung ist ${why}.`);
    }
    const booking = { ...before, terms: { ...before.terms, resortTax } };
    return storeBooking(tx, before, { ...file, booking }, actor, 'Neuer Gästebeitrag übernommen');
  });
};
