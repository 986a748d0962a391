import type { Day, Stay } from '../days/day';
import { minutesOf } from '../days/durations';
import type { PublicSettings } from '../settings/public-settings';
import { partNumber, type Span } from './day-parts';

type Turnover = PublicSettings['sameDayTurnover'];

/** Whether one party may arrive on the day another leaves, without asking the hosts first. */
export function isTurnoverRoutine(setting: Turnover): boolean {
  const window = minutesOf(setting.checkinTime) - minutesOf(setting.checkoutTime);
  return setting.allowSameDayTurnover && window >= setting.cleaningTimeMinutes;
}

/** The days of a free stay on which other guests leave or arrive, where that is "auf Anfrage". */
export function turnoverDaysOnRequest(
  stay: Stay,
  taken: readonly Span[],
  setting: Turnover,
): Day[] {
  if (isTurnoverRoutine(setting)) return [];
  const othersLeave = taken.some(({ to }) => to === partNumber(stay.checkIn, 'MORNING'));
  const othersArrive = taken.some(({ from }) => from === partNumber(stay.checkOut, 'EVENING'));
  return [...(othersLeave ? [stay.checkIn] : []), ...(othersArrive ? [stay.checkOut] : [])];
}
