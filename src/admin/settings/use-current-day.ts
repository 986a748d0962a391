import { berlinDay } from '../../../domain/days/berlin-time';
import type { Day } from '../../../domain/days/day';
import { useToday } from '../../ui/use-today';

/** The back office is never prerendered, so it always knows the date. */
export const useCurrentDay = (): Day => useToday() ?? berlinDay(new Date());
