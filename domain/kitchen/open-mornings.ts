import type { Day } from '../days/day';
import { servedDays, type OrderingRule, type TimedStay } from '../offers/ordering-rule';
import { MAX_ORDER_DAYS } from '../services/serving';

/** What "Jeden Morgen" means to the hosts: those to come that have no breakfast yet. */
export function openMornings(
  rule: OrderingRule,
  stay: TimedStay,
  ordered: readonly Day[],
  today: Day,
): Day[] {
  return morningsOf(rule, stay)
    .filter((day) => day >= today && !ordered.includes(day))
    .slice(0, MAX_ORDER_DAYS);
}

/** A breakfast without hours is still one: not on the day of arrival, but on that of departure. */
export const morningsOf = (rule: OrderingRule, stay: TimedStay): Day[] =>
  servedDays({ ...rule, servedFrom: rule.servedFrom ?? '08:00' }, stay);
