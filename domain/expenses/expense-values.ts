import type { Day } from '../days/day';
import { percentOf, toCents, type Cents } from '../money/cents';

/** The groups of Werbungskosten in Anlage V, in its order. Its line numbers change with the years. */
export const EXPENSE_CATEGORY_LABELS = {
  BUILDING_DEPRECIATION: 'Abschreibung: Gebäude',
  FURNISHINGS: 'Abschreibung: Einrichtung',
  FINANCING: 'Schuldzinsen und Geldbeschaffung',
  MAINTENANCE: 'Erhaltungsaufwand',
  RUNNING_COSTS: 'Umgelegte Kosten',
  ADMINISTRATION: 'Nicht umgelegte Kosten',
  VAT_PAID: 'Umsatzsteuer ans Finanzamt',
  OTHER: 'Sonstige Kosten',
} as const;
export type ExpenseCategory = keyof typeof EXPENSE_CATEGORY_LABELS;

export const EXPENSE_CATEGORY_EXAMPLES: Record<ExpenseCategory, string> = {
  BUILDING_DEPRECIATION: 'Der Jahresbetrag, den Ihre Steuerberatung nennt',
  FURNISHINGS: 'Möbel und Geräte; bei teuren nur der Jahresbetrag',
  FINANCING: 'Zinsen und Kreditgebühren, ohne Tilgung',
  MAINTENANCE: 'Reparaturen, Maler, Ersatzteile',
  RUNNING_COSTS: 'Strom, Heizung, Wasser, Müll, Grundsteuer, Versicherung',
  ADMINISTRATION: 'Verwaltung, Kontoführung, Steuerberatung',
  VAT_PAID: 'Voraus- und Nachzahlungen',
  OTHER: 'Reinigung, Wäsche, Frühstück, Werbung, Website',
};

export interface Expense {
  id: string;
  paidOn: Day;
  description: string;
  category: ExpenseCategory;
  /** Euros as on the receipt, with the VAT. */
  amount: number;
  vatAmount?: number | null;
  /** How much of it concerns the apartment. All of it, unless given. */
  sharePercent?: number | null;
  /** The money came back. */
  isRefund?: boolean | null;
  receiptId?: string | null;
  receiptType?: string | null;
  receiptBytes?: number | null;
}

/** Negative for a refund. */
export const signedAmount = ({ isRefund }: Expense, euros: number | null | undefined): Cents =>
  toCents(isRefund ? -(euros ?? 0) : euros);

/** What counts in the result: the apartment's share of the amount, and of its VAT. */
export function countedOf(expense: Expense): { cents: Cents; vatCents: Cents } {
  const share = (euros: number | null | undefined) =>
    percentOf(signedAmount(expense, euros), expense.sharePercent ?? 100);
  return { cents: share(expense.amount), vatCents: share(expense.vatAmount) };
}

export const inOrderPaid = <T extends Expense>(expenses: readonly T[]): T[] =>
  [...expenses].sort((a, b) => a.paidOn.localeCompare(b.paidOn) || a.id.localeCompare(b.id));
