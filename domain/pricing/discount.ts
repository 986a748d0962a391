import { percentOf, toCents, type Cents } from '../money/cents';

export const DISCOUNT_TYPES = ['FIXED', 'PERCENTAGE'] as const;
export type DiscountType = (typeof DISCOUNT_TYPES)[number];

export interface Discount {
  type: DiscountType;
  /** Euros or per cent. */
  value: number;
}

/** Never more than the price itself. */
export function discountOn(price: Cents, discount: Discount | undefined): Cents {
  if (!discount) return 0;
  const { type, value } = discount;
  return Math.min(price, type === 'PERCENTAGE' ? percentOf(price, value) : toCents(value));
}
