import type { PublicSettings } from '../settings/public-settings';

export interface AutomaticDiscount {
  percent: number;
  /** As the offer and the invoice name it. */
  reason: string;
}

/** The largest percentage that applies, never a sum. On a tie, the one that anyone would get. */
export function automaticDiscount(
  nights: number,
  isReturning: boolean,
  { lengthDiscounts, returningPercent }: PublicSettings['priceRules'],
): AutomaticDiscount | undefined {
  const byLength = lengthDiscounts
    .filter(({ fromNights }) => nights >= fromNights)
    .map(({ fromNights, percent }) => ({ percent, reason: `ab ${fromNights} Nächten` }));
  const returning = isReturning ? [{ percent: returningPercent, reason: 'Stammgast' }] : [];
  return [...byLength, ...returning]
    .filter(({ percent }) => percent > 0)
    .sort((a, b) => b.percent - a.percent)[0];
}

/** Rabatt 5 % (ab 7 Nächten) */
export const automaticDiscountLabel = ({ percent, reason }: AutomaticDiscount): string =>
  `Rabatt ${percent.toLocaleString('de-DE')} % (${reason})`;
