import { DISMISSED_FIELDS, looseEndsOf, settleFromOf } from '#domain/bookings/loose-ends';
import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { formatCents, toEuros } from '#domain/money/cents';
import { ALL } from '../../data/rows';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { storeBooking } from '../../shared/bookings/store-booking';
import { inBatches } from '../../shared/in-batches';
import type { Operation } from '../../shared/resolver';
import { allRows, getRow, getRows, queryRows } from '../../shared/tables';
import { transact } from '../../shared/transact';

const INDEXED = 'bookings/settleFrom';

/**
 * Bookings of the first release lack the index's key, so they are given it once. An empty backend
 * is not marked as done: a backup of that release may yet be restored into it.
 */
async function indexOlderBookings(today: Day): Promise<string[]> {
  if (await getRow('Claim', INDEXED)) return [];
  const all = await allRows('Booking');
  if (all.length === 0) return [];
  const ids = all.filter((row) => !row.settleFrom && settleFromOf(row, today)).map(({ id }) => id);
  for (const batch of inBatches(ids, 50)) {
    await transact(async (tx) => {
      for (const booking of await tx.getAll('Booking', batch)) {
        tx.put('Booking', { ...booking, settleFrom: settleFromOf(booking, today) });
      }
    });
  }
  await transact(
    async (tx) => (await tx.get('Claim', INDEXED)) ?? tx.put('Claim', { id: INDEXED }),
  );
  return ids;
}

export const getUnsettledBookings: Operation<'getUnsettledBookings'> = async () => {
  const today = berlinDay(new Date());
  const justIndexed = await indexOlderBookings(today);
  const indexed = await queryRows('Booking', {
    index: 'bySettling',
    key: ['listKey', ALL],
    between: ['settleFrom', '0', today],
  });
  // By key, since the index may still show what was settled a moment ago.
  const bookings = await getRows('Booking', [...indexed.map(({ id }) => id), ...justIndexed]);
  return bookings.filter((row) => row.settleFrom && row.settleFrom <= today && !row.deletingSince);
};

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
