import { LIMITS } from '../limits';
import { formatCents, formatEuros, sum, toCents } from '../money/cents';
import { linesTotal, type PriceLine } from '../pricing/price-lines';
import { Refusal } from '../refusal';

const PRICES = ['basePrice', 'servicesTotal', 'resortTaxAmount'] as const;
const RECEIPTS = ['paidAmount', 'resortTaxPaidAmount'] as const;

type Amounts = Partial<Record<(typeof PRICES | typeof RECEIPTS)[number], number | null>> & {
  status?: string;
  priceLines?: PriceLine[] | null;
};

const totalOf = (fields: typeof PRICES | typeof RECEIPTS) => (booking: Amounts) =>
  sum(fields.map((field) => Math.abs(toCents(booking[field]))));

const SUMS = {
  'Der Gesamtbetrag': totalOf(PRICES),
  'Der Preis vor Rabatt': (booking: Amounts) => linesTotal(booking.priceLines ?? []),
  'Die Summe der Zahlungen': totalOf(RECEIPTS),
};

/**
 * Each amount has its own limit, but products and sums do not follow from those. A booking that
 * was stored above the limit stays editable, so that it can be put right; it only cannot be confirmed.
 */
export function requireSumsWithinLimit(before: Amounts | undefined, after: Amounts): void {
  const isConfirmation = after.status === 'CONFIRMED' && before?.status !== 'CONFIRMED';
  for (const [name, sumOf] of Object.entries(SUMS)) {
    const allowed = before && !isConfirmation ? sumOf(before) : 0;
    if (sumOf(after) <= Math.max(toCents(LIMITS.amountEuros), allowed)) continue;
    throw new Refusal(
      'LIMIT',
      `${name} läge bei ${formatCents(sumOf(after))}. Für eine Buchung sind höchstens ${formatEuros(LIMITS.amountEuros)} möglich.`,
    );
  }
}
