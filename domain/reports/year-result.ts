import { yearOf } from '../days/day';
import {
  countedOf,
  EXPENSE_CATEGORY_LABELS,
  type Expense,
  type ExpenseCategory,
} from '../expenses/expense-values';
import { keysOf } from '../keys-of';
import { sum, type Cents } from '../money/cents';
import type { ReceiptsOutlook } from './small-business';

export interface CostLine {
  label: string;
  cents: Cents;
  vatCents: Cents;
}

export interface YearResult {
  /** With what the portals kept. */
  receiptsCents: Cents;
  costs: CostLine[];
  costsCents: Cents;
  /** The VAT within the costs. */
  vatCents: Cents;
  resultCents: Cents;
}

const COMMISSION_LABEL = 'Provisionen der Portale';

export const resultLabel = ({ resultCents }: YearResult): string =>
  resultCents < 0 ? 'Verlust' : 'Überschuss';

/**
 * As Anlage V reckons: by the day of payment, and gross on both sides. So it is the same for a small
 * business and for one that pays VAT, whose payments to the tax office are an expense.
 */
export function yearResult(
  receipts: Pick<ReceiptsOutlook, 'year' | 'receivedCents' | 'commissionCents'>,
  expenses: readonly Expense[],
): YearResult {
  const { year, receivedCents, commissionCents } = receipts;
  const lineOf = (wanted: ExpenseCategory): CostLine[] => {
    const counted = expenses
      .filter(({ category, paidOn }) => category === wanted && yearOf(paidOn) === year)
      .map(countedOf);
    if (counted.length === 0) return [];
    const [cents, vatCents] = [
      sum(counted.map((c) => c.cents)),
      sum(counted.map((c) => c.vatCents)),
    ];
    return [{ label: EXPENSE_CATEGORY_LABELS[wanted], cents, vatCents }];
  };
  const costs = keysOf(EXPENSE_CATEGORY_LABELS).flatMap(lineOf);
  if (commissionCents > 0)
    costs.push({ label: COMMISSION_LABEL, cents: commissionCents, vatCents: 0 });
  const costsCents = sum(costs.map(({ cents }) => cents));
  return {
    receiptsCents: receivedCents,
    costs,
    costsCents,
    vatCents: sum(costs.map(({ vatCents }) => vatCents)),
    resultCents: receivedCents - costsCents,
  };
}
