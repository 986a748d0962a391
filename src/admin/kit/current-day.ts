import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { useToday } from '#ui/use-today';

/** The date at the apartment. */
export const currentDay = (): Day => berlinDay(new Date());

/** Follows the date in a tab left open. The back office is never prerendered, so it always has one. */
export const useCurrentDay = (): Day => useToday() ?? currentDay();
