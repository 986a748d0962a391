import type { Day } from '../days/day';
import { formatDay, MONTH_NAMES } from '../days/format-day';
import { formatEuros } from '../money/cents';
import { ratesOn } from '../pricing/resort-tax';
import {
  earliestFirst,
  type CancellationStep,
  type PublicSettings,
} from '../settings/public-settings';

/** 99 € and 12,50 €: whole prices read better in running text without their zeros. */
export const priceText = (euros: number): string => formatEuros(euros).replace(',00', '');

/** 15:00 Uhr, 7:00 Uhr */
export const clockText = (time: string): string => `${time.replace(/^0/, '')}\u00a0Uhr`;

export const clockRangeText = (from: string, until: string): string =>
  `${from.replace(/^0/, '')} bis ${clockText(until)}`;

export const percentText = (percent: number): string =>
  `${String(percent).replace('.', ',')}\u00a0%`;

export const countText = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

/** 15. März, from `03-15` */
export function yearlyDayText(monthAndDay: string): string {
  const [month = 1, day = 1] = monthAndDay.split('-').map(Number);
  return `${day}. ${MONTH_NAMES[month - 1]}`;
}

/** The new rates that are announced for after today. */
export const comingRatesTexts = ({ changes }: PublicSettings['resortTax'], today: Day): string[] =>
  (changes ?? [])
    .filter(({ from }) => from > today)
    .map(
      ({ from, highRate, lowRate }) =>
        `ab ${formatDay(from)} in der Hauptsaison ${priceText(highRate)}, sonst ${priceText(lowRate)}`,
    );

export function resortTaxText(tax: PublicSettings['resortTax'], today: Day): string {
  const { highRate, lowRate } = ratesOn(today, tax);
  const season = `vom ${yearlyDayText(tax.highFrom)} bis ${yearlyDayText(tax.highUntil)}`;
  const rates = `${season} ${priceText(highRate)}, sonst ${priceText(lowRate)}`;
  const coming = comingRatesTexts(tax, today).join('; ');
  return `${rates} pro Nacht und Person ab ${tax.fromAge} Jahren${coming && ` (${coming})`}`;
}

function noticeText(fromDays: number, untilDays: number | undefined): string {
  const days = (count: number) => `${countText(count, 'Tag', 'Tage')} vor Anreise`;
  if (untilDays === undefined) return fromDays > 0 ? `bis ${days(fromDays)}` : 'bis zur Anreise';
  if (untilDays === 0) return 'am Anreisetag';
  if (fromDays === 0) return `ab ${days(untilDays)}`;
  return untilDays === fromDays ? days(fromDays) : `${untilDays} bis ${days(fromDays)}`;
}

/** The scale as a guest reads it, earliest notice first. The last step runs until arrival. */
export function cancellationRows(scale: readonly CancellationStep[]) {
  const steps = earliestFirst(scale);
  return steps.map(({ fromDays, percent }, index) => {
    const previous = steps[index - 1];
    const from = index === steps.length - 1 ? 0 : fromDays;
    return {
      notice: noticeText(from, previous && previous.fromDays - 1),
      fee: percent === 0 ? 'kostenfrei' : percentText(percent),
    };
  });
}
