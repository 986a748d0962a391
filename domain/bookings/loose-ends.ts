import type { Day } from '../days/day';
import { keysOf } from '../keys-of';
import { toCents, type Cents } from '../money/cents';
import { accountOf, type Account } from './account';
import { isPriced, type Accountable } from './accountable';
import { isFirm } from './booking-values';

/** Money that no deadline chases, each with the field that holds the sum the hosts dismissed. */
export const DISMISSED_FIELDS = {
  RESORT_TAX: 'resortTaxDismissedAmount',
  REFUND: 'refundDismissedAmount',
} as const;
export type LooseEndKind = keyof typeof DISMISSED_FIELDS;

export type Dismissable = Accountable &
  Partial<Record<(typeof DISMISSED_FIELDS)[LooseEndKind], number | null>>;

export interface LooseEnd {
  kind: LooseEndKind;
  cents: Cents;
  from: Day;
}

function refundOwed(booking: Accountable, account: Account): Cents {
  const over = (open = 0) => Math.max(0, -open);
  const stay = over(account.guestOpenCents) + over(account.portal?.openCents);
  return (isPriced(booking) ? stay : 0) + over(account.resortTaxOpenCents);
}

/** Resort tax to collect and money to give back. A dismissed one returns when its sum changes. */
export function looseEndsOf(booking: Dismissable, today: Day): LooseEnd[] {
  const account = accountOf(booking, today);
  const ends = {
    RESORT_TAX: {
      cents: isFirm(booking) ? account.resortTaxOpenCents : 0,
      from: booking.checkInDate,
    },
    REFUND: { cents: refundOwed(booking, account), from: today },
  };
  return keysOf(ends)
    .map((kind) => ({ kind, ...ends[kind] }))
    .filter(({ kind, cents }) => cents > 0 && cents !== toCents(booking[DISMISSED_FIELDS[kind]]));
}

/** From when "Heute" has a row for this booking; undefined where it has none coming. */
export function settleFromOf(booking: Dismissable, today: Day): Day | undefined {
  return looseEndsOf(booking, today)
    .map(({ from }) => from)
    .sort()[0];
}
