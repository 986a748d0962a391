import type { Day } from '../days/day';
import type { Cents } from '../money/cents';
import { ledgerTotal, rowsOf, signedCents, type LedgerRow } from '../payments/ledger';
import { PAYMENT_KIND_LABELS, type PaymentKind } from '../payments/payment-values';
import type { Account } from './account';

export interface Receipt {
  label: string;
  /** None for the share of a portal's payout that went to extras. */
  paidOn?: Day | null;
  /** Negative for a refund. */
  cents: Cents;
}

const EXTRAS: PaymentKind[] = ['EXTRAS', 'EXTRAS_REFUND'];

const receiptOf = (row: LedgerRow): Receipt => ({
  label: PAYMENT_KIND_LABELS[row.kind],
  paidOn: row.paidOn,
  cents: signedCents(row),
});

/** What the guest paid and got back, as it happened. A portal's payout is not the guest's to see. */
export function guestReceipts(account: Account, ledger: readonly LedgerRow[]): Receipt[] {
  if (!account.portal) return rowsOf(ledger).map(receiptOf);
  const own = rowsOf(ledger, [...EXTRAS, 'RESORT_TAX', 'RESORT_TAX_REFUND']).map(receiptOf);
  const cents = account.guestPaidCents - ledgerTotal(ledger, ...EXTRAS);
  return cents === 0 ? own : [...own, { label: 'Auf Extras angerechnet', cents }];
}
