import { moneyTasks } from '#domain/bookings/money-tasks';
import { ALL } from '../../../data/rows';
import { getRows, queryRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { namedStays } from './named-stays';

/** Payments that are due, resort tax to collect and money to give back. Past years cost nothing. */
export async function money({ today }: Asking) {
  const reached = (index: string, field: 'nextDueOn' | 'settleFrom') =>
    queryRows('Booking', { index, key: ['listKey', ALL], between: [field, '0', today] });
  const indexed = await Promise.all([
    reached('byDueDate', 'nextDueOn'),
    reached('bySettling', 'settleFrom'),
  ]);
  // By key, since an index may still show what was settled a moment ago.
  const ids = indexed.flat().map(({ id }) => id);
  const open = (await getRows('Booking', ids))
    .filter(({ deletingSince }) => !deletingSince)
    .sort((a, b) => a.checkInDate.localeCompare(b.checkInDate));
  return (await namedStays(open)).flatMap(({ stay, booking }) =>
    moneyTasks(booking, today).map((task) => ({
      task,
      booking: { ...stay, guestErasedAt: booking.guestErasedAt },
    })),
  );
}
