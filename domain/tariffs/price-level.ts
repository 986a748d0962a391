import type { Tariff } from '../pricing/tariff';

export const PRICE_LEVEL_LABELS = {
  low: 'unter 100 €',
  standard: 'ab 100 €',
  medium: 'ab 110 €',
  high: 'ab 120 €',
  premium: 'ab 140 €',
  special: 'Sonderangebot',
  none: 'kein Preis',
} as const;
export type PriceLevel = keyof typeof PRICE_LEVEL_LABELS;

/** Decides a day's colour in the price calendar. */
export function priceLevel(tariff: Tariff | undefined): PriceLevel {
  if (!tariff) return 'none';
  if (tariff.isSpecialOffer) return 'special';
  const rate = tariff.baseRatePerNight;
  if (rate >= 140) return 'premium';
  if (rate >= 120) return 'high';
  if (rate >= 110) return 'medium';
  return rate >= 100 ? 'standard' : 'low';
}
