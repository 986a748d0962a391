import { isDay, monthOf, yearOf, type Day, type Stay } from '../days/day';
import type { DateMention } from './date-mentions';
import { holidayOn } from './named-days';

/** What the text says elsewhere about a date that lacks its month or year. */
export interface DateContext {
  today: Day;
  month?: number;
  year?: number;
}

function dayIn(year: number, month: number | undefined, day: number | undefined): Day | undefined {
  const text = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isDay(text) ? text : undefined;
}

function onOrAfter(date: DateMention, from: Day, year = date.year): Day | undefined {
  if (date.holiday) return holidayOn(date.holiday, from, year);
  if (year) return dayIn(year, date.month, date.day);
  return [0, 1]
    .map((ahead) => dayIn(yearOf(from) + ahead, date.month, date.day))
    .find((day) => day && day >= from);
}

export const swapped = (date: DateMention): DateMention =>
  date.slashed ? { ...date, day: date.month, month: date.day } : date;

/** A missing year is the one that the text names, or else that of the next such date. */
export function resolveDay(mention: DateMention, context: DateContext): Day | undefined {
  const ordered = (mention.month ?? 0) > 12 ? swapped(mention) : mention;
  const date = { ...ordered, month: ordered.month ?? context.month };
  const inNamedYear = onOrAfter(date, context.today, date.year ?? context.year);
  return date.year || (inNamedYear && inNamedYear >= context.today)
    ? inNamedYear
    : onOrAfter(date, context.today);
}

/** Each end completes the other. */
export function resolveRange(
  from: DateMention,
  to: DateMention,
  context: DateContext,
): Stay | undefined {
  const wraps = (from.day ?? 0) >= (to.day ?? 32);
  const lastMonth = to.holiday ? monthOf(resolveDay(to, context) ?? '') : to.month;
  // "28. bis 3. Januar" begins in December.
  const month = from.month ?? (lastMonth && ((lastMonth + (wraps ? 10 : 11)) % 12) + 1);
  const crossesNewYear = (month ?? 0) > (lastMonth ?? 12);
  const year = from.year ?? (to.year && to.year - Number(crossesNewYear));
  const checkIn = resolveDay({ ...from, month, year }, context);
  if (!checkIn) return undefined;
  const endMonth = to.month ?? ((monthOf(checkIn) - Number(!wraps)) % 12) + 1;
  const checkOut = onOrAfter(
    { ...to, month: endMonth, year: to.month || to.holiday ? to.year : undefined },
    checkIn,
  );
  return checkOut && checkOut > checkIn ? { checkIn, checkOut } : undefined;
}
