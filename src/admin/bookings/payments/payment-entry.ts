import type { Account } from '#domain/bookings/account';
import { proposeParts, type TransferPart } from '#domain/bookings/split-transfer';
import type { Day } from '#domain/days/day';
import type { Cents } from '#domain/money/cents';

/** What saving the payment dialog records. */
export interface PaymentEntry {
  parts: TransferPart[];
  /** What a payout that differs from the expected one makes of the commission. */
  commissionCents?: Cents;
}

export function proposeEntry(account: Account, typed: TransferPart, paidOn: Day): PaymentEntry {
  const { portal, owedCents } = account;
  if (typed.kind === 'PAYOUT' && portal) {
    const kept = portal.priceCents - portal.receivedCents - typed.cents;
    const isNews = kept >= 0 && (kept !== portal.commissionCents || !portal.isCommissionKnown);
    return { parts: [typed], commissionCents: isNews ? kept : undefined };
  }
  // Without a price, nothing says how much of it is for the stay.
  return { parts: owedCents > 0 ? proposeParts(account, typed, paidOn) : [typed] };
}

/** Whether the proposal is more than what the host typed, so that they may turn it down. */
export const isProposal = ({ parts, commissionCents }: PaymentEntry, typed: TransferPart) =>
  commissionCents !== undefined || parts.length > 1 || parts[0]?.kind !== typed.kind;
