import { DISMISSED_FIELDS, looseEndsOf } from '#domain/bookings/loose-ends';
import { berlinDay } from '#domain/days/berlin-time';
import { formatCents, toEuros } from '#domain/money/cents';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';

const SUBJECTS = { RESORT_TAX: 'den Gästebeitrag', REFUND: 'die Erstattung' };

export const dismissLooseEnd: Operation<'dismissLooseEnd'> = async ({ input }, caller) => {
  const { bookingId, kind, undo } = input;
  const actor = await actorOf(caller);
  return transact(async (tx) => {
    const file = await openBooking(tx, bookingId);
    const field = DISMISSED_FIELDS[kind];
    const end = looseEndsOf(file.booking, berlinDay(tx.now)).find((open) => open.kind === kind);
    if (undo ? !file.booking[field] : !end) return file.booking;

    const cents = undo ? undefined : end?.cents;
    const booking = { ...file.booking, [field]: cents && toEuros(cents) };
    const what = cents ? `von ${formatCents(cents)} ausgeblendet` : 'wieder eingeblendet';
    const summary = `Erinnerung an ${SUBJECTS[kind]} ${what}`;
    return storeBooking(tx, file.booking, { ...file, booking }, actor, summary);
  });
};
