import { format } from 'date-fns';
import { de } from 'date-fns/locale/de';
import { localNoon, type Day } from './day';

// Apart from format-day.ts, which the home page loads: `format` and its locale weigh 8 kB.

const worded = (pattern: string) => (day: Day) => format(localNoon(day), pattern, { locale: de });

/** 3. Juli 2027 */
export const formatDayLong = worded('d. MMMM y');

/** Samstag, 3. Juli 2027 */
export const formatDayWithWeekday = worded('EEEE, d. MMMM y');

/** Sa 03.07. */
export const shortDay = worded('EEEEEE dd.MM.');
