import { randomUUID } from 'node:crypto';
import { newBookingSchema } from '#domain/bookings/booking-input';
import { firstServicesSchema } from '#domain/bookings/service-input';
import { parseInput } from '#domain/input/parse-input';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { addService } from '../../shared/bookings/booking-services';
import { makeBooking } from '../../shared/bookings/make-booking';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { idForRequest } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import { linkImportedStay } from '../../shared/calendars/link-imported-stay';
import { tellGuest } from './tell-guest';

export const createBooking: Operation<'createBooking'> = async ({ input }, caller) => {
  // A total of 0 is what a form sends when its amount was left empty.
  const agreedPrice = input.agreedPrice ?? input.basePrice ?? (input.totalPrice || undefined);
  const values = parseInput(newBookingSchema, { ...input, agreedPrice });
  const services = parseInput(firstServicesSchema, input.services ?? []);
  const id = idForRequest('booking', values.requestId);
  const [actor, notices] = await Promise.all([
    actorOf(caller),
    values.status === 'CONFIRMED' ? refreshStaleFeeds() : [],
  ]);

  const { booking, mailNotices } = await transact(async (tx) => {
    const madeBefore = await tx.get('Booking', id);
    if (madeBefore) return { booking: madeBefore };
    if (values.importedStayId) await linkImportedStay(tx, values.importedStayId, id);
    await makeBooking(tx, { ...values, id }, actor);
    for (const service of services) {
      await addService(tx, await openBooking(tx, id), { ...service, id: randomUUID() }, actor);
    }
    const { booking: after } = await openBooking(tx, id);
    const { notifyGuest } = input;
    return { booking: after, mailNotices: await tellGuest(tx, { after, actor, notifyGuest }) };
  });
  return { ...booking, notices: [...notices, ...(mailNotices?.() ?? [])] };
};
