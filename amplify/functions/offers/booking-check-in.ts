import { checkInFor } from '#domain/arrival/check-in';
import { checkInSchema } from '#domain/arrival/check-in-input';
import { keptUntil } from '#domain/arrival/registration';
import { berlinDay } from '#domain/days/berlin-time';
import { parseInput } from '#domain/input/parse-input';
import { actorOf } from '../../shared/actors';
import { storeCheckIn } from '../../shared/arrival/store-check-in';
import { openBooking } from '../../shared/bookings/booking-file';
import { requireAdmin, type Caller, type Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

/** What is due to be erased is not shown while it waits for the daily run. */
function describeCheckIn(id: string, { isAdmin }: Caller) {
  return transact(async (tx) => {
    const { booking } = await openBooking(tx, id);
    const isKept = berlinDay(tx.now) <= keptUntil(booking);
    const [stored, registration] = isKept
      ? await Promise.all([tx.get('CheckIn', id), tx.get('Registration', id)])
      : [];
    const forms = isAdmin ? (registration?.forms ?? []) : null;
    return { ...checkInFor(booking, stored), id, forms };
  });
}

export const getBookingCheckIn: Operation<'getBookingCheckIn'> = ({ id }, caller) =>
  describeCheckIn(id, caller);

export const saveBookingCheckIn: Operation<'saveBookingCheckIn'> = async ({ input }, caller) => {
  const { id, version } = input;
  if (input.forms) requireAdmin(caller);
  const answers = parseInput(checkInSchema(berlinDay(new Date())), input);
  const actor = await actorOf(caller);
  await transact(async (tx) =>
    storeCheckIn(tx, await openBooking(tx, id), { ...answers, version }, actor),
  );
  return describeCheckIn(id, caller);
};
