import { weekdayOf, type Day } from '../../../domain/days/day';
import { formatDay, WEEKDAY_NAMES } from '../../../domain/days/format-day';

/** Sa 03.07. */
export const shortDay = (day: Day): string =>
  `${WEEKDAY_NAMES[weekdayOf(day) - 1]?.slice(0, 2)} ${formatDay(day).slice(0, 6)}`;
