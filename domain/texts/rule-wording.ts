import { yearOf, type Day } from '../days/day';
import { runsOf, type DayRange } from '../days/day-runs';
import { formatDay, formatNights } from '../days/format-day';
import { arrivalDaysText } from '../pricing/arrival-days';
import { tariffOn, type Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';
import { percentText } from './wording';

type PriceRules = PublicSettings['priceRules'];

/** The periods with arrival days that touch `shown`. Each is named whole, so its text holds still. */
export function arrivalSentences(shown: DayRange, tariffs: readonly Tariff[]): string[] {
  if (!tariffs.some(arrivalDaysText)) return [];
  const years = { from: `${yearOf(shown.from) - 1}-01-01`, to: `${yearOf(shown.to) + 1}-12-31` };
  return runsOf(years, (day) => arrivalDaysText(tariffOn(day, tariffs)))
    .filter(({ from, to, value }) => value && from <= shown.to && shown.from <= to)
    .map(
      ({ from, to, value }) =>
        `Vom ${formatDay(from)} bis ${formatDay(to)} ist die Anreise ${value}, sonst nach Absprache.`,
    );
}

export function discountSentence({ lengthDiscounts, returningPercent }: PriceRules): string {
  const offers = [
    ...lengthDiscounts.map(({ fromNights, percent }) => ({
      percent,
      to: `ab ${fromNights} Nächten`,
    })),
    { percent: returningPercent, to: 'für Gäste, die schon bei uns waren' },
  ].filter(({ percent }) => percent > 0);
  if (offers.length === 0) return '';
  const list = offers.map(({ percent, to }) => `${percentText(percent)} ${to}`).join(', ');
  return `Rabatt auf die Unterkunft: ${list}.${offers.length > 1 ? ' Es gilt jeweils der höchste.' : ''}`;
}

export function gapSentence({ gapNights }: PriceRules): string {
  if (gapNights === 0) return '';
  const length = gapNights === 1 ? 'einer Nacht' : `bis zu ${formatNights(gapNights)}n`;
  return `Füllt Ihr Aufenthalt eine Lücke von ${length} zwischen zwei Belegungen ganz, entfallen Mindestaufenthalt, feste Anreisetage und Kurzaufenthaltszuschlag.`;
}

/** The stay rules that are switched on, a sentence each. */
export const ruleSentences = (
  rules: PriceRules,
  tariffs: readonly Tariff[],
  today: Day,
): string[] =>
  [
    ...arrivalSentences({ from: today, to: `${yearOf(today) + 2}-12-31` }, tariffs),
    gapSentence(rules),
    discountSentence(rules),
  ].filter(Boolean);
