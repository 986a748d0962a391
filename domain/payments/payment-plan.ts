import { addDays, earlier, later, type Day } from '../days/day';
import { percentOf, type Cents } from '../money/cents';
import type { PublicSettings } from '../settings/public-settings';

export interface PaymentPlan {
  depositCents: Cents;
  depositDueOn: Day;
  balanceDueOn: Day;
  /** Confirmed after the balance would have been due: everything is due on confirmation. */
  allAtOnce: boolean;
}

export function paymentPlan(
  accommodation: Cents,
  checkIn: Day,
  confirmedOn: Day,
  terms: PublicSettings['payment'],
): PaymentPlan {
  const regularDueOn = addDays(checkIn, -terms.balanceDueDays);
  const allAtOnce = confirmedOn > regularDueOn;
  const balanceDueOn = allAtOnce ? confirmedOn : regularDueOn;
  return {
    depositCents: percentOf(accommodation, terms.depositPercent),
    depositDueOn: earlier(addDays(confirmedOn, terms.depositDueDays), balanceDueOn),
    balanceDueOn,
    allAtOnce,
  };
}

/** Time for a transfer to arrive before the guest is reminded of it. */
const TRANSFER_DAYS = 3;

export const balanceReminderDay = (balanceDueOn: Day, confirmedOn: Day, daysAhead: number): Day =>
  later(addDays(balanceDueOn, -daysAhead), addDays(confirmedOn, TRANSFER_DAYS));
