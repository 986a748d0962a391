import { isDay } from '../days/day';
import { parseDay } from '../days/parse-day';

const LEAP_YEAR = 2024;

/** `MM-DD` from itself, or from a day without a year as people type it: "15.3.", "1503", "15. März". */
export function parseDayOfYear(typed: string): string | undefined {
  const text = typed.trim();
  if (isDay(`${LEAP_YEAR}-${text}`)) return text;
  const parsed = parseDay(`${text.replace(/\s*\.$/, '')} ${LEAP_YEAR}`);
  return parsed.ok ? parsed.value.slice(5) : undefined;
}

/** 15.03. */
export const formatDayOfYear = (monthDay: string): string =>
  `${monthDay.slice(3)}.${monthDay.slice(0, 2)}.`;
