import { berlinDay } from '../../../domain/days/berlin-time';
import type { Day } from '../../../domain/days/day';

export const currentDay = (): Day => berlinDay(new Date());
