import {
  countedOf,
  EXPENSE_CATEGORY_LABELS,
  inOrderPaid,
  signedAmount,
  type Expense,
} from '../expenses/expense-values';
import { receiptFilename } from '../expenses/receipt-file';
import { toCsv } from '../exports/csv';
import { keysOf } from '../keys-of';
import type { Cents } from '../money/cents';
import { USE_LABELS, type DaysOfUse } from './days-of-use';
import { resultLabel, type YearResult } from './year-result';

/** Refunds are negative. */
export function expensesCsv(expenses: readonly Expense[]): string {
  return toCsv<Expense>(
    {
      'Bezahlt am': ({ paidOn }) => ({ day: paidOn }),
      Wofür: ({ description }) => description,
      Kategorie: ({ category }) => EXPENSE_CATEGORY_LABELS[category],
      Brutto: (expense) => ({ cents: signedAmount(expense, expense.amount) }),
      'Enthaltene USt.': (expense) => ({ cents: signedAmount(expense, expense.vatAmount) }),
      'Anteil in %': ({ sharePercent }) => sharePercent ?? 100,
      Angesetzt: (expense) => ({ cents: countedOf(expense).cents }),
      'Angesetzte USt.': (expense) => ({ cents: countedOf(expense).vatCents }),
      Beleg: (expense) => (expense.receiptId ? receiptFilename(expense) : null),
    },
    inOrderPaid(expenses),
  );
}

export function resultCsv(result: YearResult): string {
  return toCsv<{ label: string; cents: Cents; vatCents?: Cents }>(
    {
      Position: ({ label }) => label,
      Betrag: ({ cents }) => ({ cents }),
      'Enthaltene USt.': ({ vatCents }) => (vatCents ? { cents: vatCents } : null),
    },
    [
      { label: 'Einnahmen vor Provision', cents: result.receiptsCents },
      ...result.costs,
      { label: 'Ausgaben zusammen', cents: result.costsCents, vatCents: result.vatCents },
      { label: resultLabel(result), cents: result.resultCents },
    ],
  );
}

/** The rows add up to the days of the year. */
export function daysCsv(days: DaysOfUse): string {
  const past = keysOf(USE_LABELS).flatMap((use) => {
    const { parts } = days[use];
    const rows = parts.length > 0 ? parts : [{ label: '', days: 0 }];
    return rows.map((part) => ({ use: USE_LABELS[use], ...part }));
  });
  const ahead = { use: 'Noch nicht vergangen', label: '', days: days.ahead.days };
  return toCsv<typeof ahead>(
    { Nutzung: ({ use }) => use, Art: ({ label }) => label, Tage: (row) => row.days },
    ahead.days > 0 ? [...past, ahead] : past,
  );
}
