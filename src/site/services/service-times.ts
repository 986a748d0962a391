import { weekdaysText } from '#domain/services/weekdays-text';
import { clockRangeText, clockText } from '#domain/texts/wording';
import type { ShownService } from '#api/services/shown-services';

type Times = Partial<
  Pick<ShownService, 'weekdays' | 'servedFrom' | 'servedUntil' | 'orderDaysBefore' | 'orderByTime'>
>;

function hoursText({ servedFrom, servedUntil }: Times): string | undefined {
  if (servedFrom && servedUntil) return clockRangeText(servedFrom, servedUntil);
  if (servedFrom) return `ab ${clockText(servedFrom)}`;
  return servedUntil ? `bis ${clockText(servedUntil)}` : undefined;
}

function deadlineText({ orderDaysBefore, orderByTime }: Times): string | undefined {
  if (!orderDaysBefore && !orderByTime) return undefined;
  const day =
    ['am selben Tag', 'am Vortag'][orderDaysBefore ?? 1] ?? `${orderDaysBefore} Tage vorher`;
  return orderByTime
    ? `Bestellung ${day} bis ${clockText(orderByTime)}`
    : `Bestellung spätestens ${day}`;
}

/** When a service is to be had and by when to order it, one phrase each. */
export function serviceTimes(item: Times): string[] {
  const when = [weekdaysText(item.weekdays), hoursText(item)].filter(Boolean).join(', ');
  return [when, deadlineText(item) ?? ''].filter(Boolean);
}
