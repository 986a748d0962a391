import type { Day } from '#domain/days/day';
import { formatDay } from '#domain/days/format-day';

export const dueHint = (dueOn: Day, today: Day): string =>
  `${today < dueOn ? 'Fällig am' : 'Fällig seit'} ${formatDay(dueOn)}`;
