import type { Day } from '../days/day';
import type { Cents } from '../money/cents';
import { accountOf } from './account';
import { dueLabel } from './instalments';
import { looseEndsOf, type Dismissable, type LooseEndKind } from './loose-ends';

export type MoneyTask =
  | { kind: 'DUE'; cents: Cents; label: string; on: Day }
  /** `COMMISSION`: a payout came, and what it lacks is probably the commission. */
  | { kind: LooseEndKind | 'PAYOUT' | 'COMMISSION'; cents: Cents };

/** What a booking's money asks of the hosts today. Each stays until it is done or dismissed. */
export function moneyTasks(booking: Dismissable, today: Day): MoneyTask[] {
  const { due, portal } = accountOf(booking, today);
  const tasks: MoneyTask[] = looseEndsOf(booking, today).filter(({ from }) => from <= today);
  if (due && due.on <= today) {
    tasks.push({ kind: 'DUE', cents: due.cents, label: dueLabel(due), on: due.on });
  }
  // A portal pays out around the stay, whatever the hosts' own deadlines say.
  const awaitsPayout = portal && portal.openCents > 0 && booking.status !== 'PENDING';
  if (awaitsPayout && booking.checkOutDate < today) {
    tasks.push({
      kind: portal.receivedCents > 0 ? 'COMMISSION' : 'PAYOUT',
      cents: portal.openCents,
    });
  }
  return tasks;
}
