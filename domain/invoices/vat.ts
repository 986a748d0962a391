import type { Day } from '../days/day';
import { percentOf, roundCents, sum, type Cents } from '../money/cents';
import type { TaxClass } from '../services/service-values';
import type { InvoiceLine, TaxShare, TaxTotal } from './invoice-content';
import type { Invoicing } from './invoicing-setting';

/** Before this, served food bore the standard rate. It matters for stays entered from paper. */
const FOOD_REDUCED_SINCE: Day = '2026-01-01';

export function taxShares(gross: Cents, taxClass: TaxClass, on: Day, rules: Invoicing): TaxShare[] {
  const { reducedRate, standardRate, breakfastFoodShare } = rules;
  const foodShare = (share: number) => (on >= FOOD_REDUCED_SINCE ? share : 0);
  const reducedPercent = {
    LODGING: 100,
    FOOD: foodShare(100),
    BREAKFAST: foodShare(breakfastFoodShare),
    STANDARD: 0,
  }[taxClass];
  const reduced = percentOf(gross, reducedPercent);
  return [
    ...(reducedPercent > 0 ? [{ rate: reducedRate, cents: reduced }] : []),
    ...(reducedPercent < 100 ? [{ rate: standardRate, cents: gross - reduced }] : []),
  ];
}

/** Prices are gross, so the tax is taken out of each rate's sum once, and net is what remains. */
export function taxTotals(lines: readonly InvoiceLine[]): TaxTotal[] {
  const shares = lines.flatMap((line) => line.shares);
  const rates = [...new Set(shares.map(({ rate }) => rate))].sort((a, b) => a - b);
  return rates.map((rate) => {
    const grossCents = sum(shares.filter((share) => share.rate === rate).map(({ cents }) => cents));
    const taxCents = roundCents((grossCents * rate) / (100 + rate));
    return { rate, netCents: grossCents - taxCents, taxCents, grossCents };
  });
}
