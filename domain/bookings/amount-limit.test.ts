import { expect, test } from 'vitest';
import { requireSumsWithinLimit } from './amount-limit';

const HUGE = { status: 'PENDING', basePrice: 700, servicesTotal: 99_000_000 };

test.each([
  [
    'up to the limit',
    undefined,
    { basePrice: 249_000, servicesTotal: 999.5, resortTaxAmount: 0.5 },
  ],
  ['that leaves a sum as large as it was stored', HUGE, { ...HUGE, paidAmount: 200 }],
  ['that makes such a sum smaller', HUGE, { ...HUGE, servicesTotal: 1_000_000 }],
  ['that cancels such a booking', HUGE, { ...HUGE, status: 'CANCELLED' }],
])('a change %s is accepted', (_, before, after) => {
  expect(() => requireSumsWithinLimit(before, after)).not.toThrow();
});

test.each([
  [
    'one cent over the limit',
    undefined,
    { basePrice: 250_000, resortTaxAmount: 0.01 },
    'Gesamtbetrag',
  ],
  [
    'that a discount hides',
    undefined,
    { basePrice: 0, priceLines: [{ quantity: 365, unitCents: 1_000_000 }] },
    'vor Rabatt',
  ],
  ['to the payments', { paidAmount: 200_000 }, { paidAmount: 400_000 }, 'Zahlungen'],
  ['that makes a large sum larger', HUGE, { ...HUGE, basePrice: 701 }, 'Gesamtbetrag'],
  ['that confirms a large sum', HUGE, { ...HUGE, status: 'CONFIRMED' }, 'Gesamtbetrag'],
])('a change %s is refused', (_, before, after, sum) => {
  expect(() => requireSumsWithinLimit(before, after)).toThrow(sum);
});
