import { sum, type Cents } from '../money/cents';
import { rowsOf, signedCents, type LedgerRow } from '../payments/ledger';
import { STAY_PAYMENTS } from '../payments/payment-values';
import type { Account } from './account';

/** An instalment as the hosts see it: the rows that paid it, whole, and what is left. */
export interface InstalmentCard {
  rows: LedgerRow[];
  openCents: Cents;
  /** What is open, or else what came in; none where other payments covered it. */
  headlineCents: Cents | undefined;
}

const totalOf = (rows: readonly LedgerRow[]) => sum(rows.map(signedCents));

export function cardOf(rows: LedgerRow[], openCents: Cents): InstalmentCard {
  const cents = openCents > 0 ? openCents : totalOf(rows);
  return { rows, openCents: Math.max(0, openCents), headlineCents: cents > 0 ? cents : undefined };
}

/** A payment without a name belongs to the deposit as long as it fits into it. */
export function instalmentCards(account: Account, ledger: readonly LedgerRow[]) {
  const rows = rowsOf(ledger, STAY_PAYMENTS);
  const deposit = account.instalments.find(({ kind }) => kind === 'DEPOSIT');
  const fits = (n: number) => deposit && totalOf(rows.slice(0, n + 1)) <= account.depositCents;
  const ofDeposit = rows.filter(
    ({ kind }, n) => kind === 'DEPOSIT' || (kind === 'OTHER' && fits(n)),
  );
  const depositOpen = deposit?.openCents ?? 0;
  return {
    deposit: cardOf(ofDeposit, depositOpen),
    balance: cardOf(
      rows.filter((row) => !ofDeposit.includes(row)),
      account.openCents - depositOpen,
    ),
  };
}
