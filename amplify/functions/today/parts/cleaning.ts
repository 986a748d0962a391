import { CLEANER_LINK } from '#domain/arrival/cleaning-plan';
import { berlinDay } from '#domain/days/berlin-time';
import { addDays } from '#domain/days/day';
import { loadCleaningPlan } from '../../../shared/arrival/load-cleaning-plan';
import { loadPrivateSetting } from '../../../shared/settings';
import type { Asking } from './asking';

/** The turnover under way, where there is news of it or guests are about to come. */
export async function cleaning({ today }: Asking) {
  // Without a link nobody could tick.
  if (!(await loadPrivateSetting(CLEANER_LINK)).token) return [];
  return (await loadCleaningPlan(today)).filter(
    ({ mayTick, isChanged, doneAt, arrival }) =>
      mayTick &&
      (isChanged ||
        (doneAt && berlinDay(doneAt) === today) ||
        (arrival && arrival <= addDays(today, 1))),
  );
}
