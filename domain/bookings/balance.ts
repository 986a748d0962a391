import type { Day } from '../days/day';
import type { Cents } from '../money/cents';
import { accountOf } from './account';
import { isPriced, type Accountable } from './accountable';

export const BALANCE_LABELS = {
  OVERDUE: 'offen, überfällig',
  OPEN: 'offen',
  PAYOUT: 'vom Portal offen',
  REFUND: 'zu erstatten',
  PAID: 'Bezahlt',
} as const;

export interface Balance {
  kind: keyof typeof BALANCE_LABELS;
  cents: Cents;
}

/** Who owes whom, in a word and without the resort tax. Nobody does before a confirmation. */
export function balanceOf(booking: Accountable, today: Day): Balance | undefined {
  if (booking.status === 'PENDING') return undefined;
  const { guestOpenCents, openCents, owedCents, portal, due } = accountOf(booking, today);
  if (guestOpenCents > 0)
    return { kind: due && due.on < today ? 'OVERDUE' : 'OPEN', cents: guestOpenCents };
  if (portal && portal.openCents > 0) return { kind: 'PAYOUT', cents: portal.openCents };
  if (openCents < 0 && isPriced(booking)) return { kind: 'REFUND', cents: -openCents };
  return owedCents > 0 ? { kind: 'PAID', cents: 0 } : undefined;
}
