import { later, type Day } from '../days/day';
import { sum, type Cents } from '../money/cents';
import type { PaymentKind } from '../payments/payment-values';
import type { Account } from './account';
import type { Instalment, InstalmentKind } from './instalments';

/** One row of the ledger, of those that a transfer makes. */
export interface TransferPart {
  kind: PaymentKind;
  cents: Cents;
}

const SETTLED_BY: Record<InstalmentKind, PaymentKind> = {
  DEPOSIT: 'DEPOSIT',
  BALANCE: 'FINAL',
  WHOLE: 'FINAL',
  EXTRAS: 'EXTRAS',
  CANCELLATION_FEE: 'OTHER',
};

const total = (parts: readonly TransferPart[]) => sum(parts.map(({ cents }) => cents));

/** What is open, in the order in which a guest's transfer pays it. */
function claimsOn(account: Account, cents: Cents, paidOn: Day): TransferPart[] {
  // The deposit is asked for from the start; its day is only the last one.
  const isDue = ({ kind, dueOn }: Instalment) =>
    dueOn <= paidOn || kind === 'DEPOSIT' || cents === account.guestOpenCents;
  const claim = ({ kind, openCents }: Instalment) => ({ kind: SETTLED_BY[kind], cents: openCents });
  const tax = { kind: 'RESORT_TAX', cents: account.resortTaxOpenCents } as const;
  return [
    ...account.instalments.filter(isDue).map(claim),
    tax,
    ...account.instalments.filter((instalment) => !isDue(instalment)).map(claim),
  ].filter((open) => open.cents > 0);
}

/**
 * A guest's transfer pays what is due on the stay, then the resort tax, then what is due later.
 * One of exactly what is open on the stay is meant for the stay. What is too much stays with the
 * stay, never with the town.
 */
export function splitTransfer(account: Account, cents: Cents, paidOn: Day): TransferPart[] {
  const parts: TransferPart[] = [];
  const unnamed = account.portal ? 'EXTRAS' : 'OTHER';
  for (const claim of claimsOn(account, cents, paidOn)) {
    const paid = Math.min(claim.cents, cents - total(parts));
    // A row called deposit or final payment would close its instalment.
    const kind = paid === claim.cents || claim.kind === 'RESORT_TAX' ? claim.kind : unnamed;
    if (paid > 0) parts.push({ kind, cents: paid });
  }
  const surplus = cents - total(parts);
  if (surplus === 0) return parts;
  const last = parts.findLast(({ kind }) => kind !== 'RESORT_TAX');
  return last
    ? parts.map((part) => (part === last ? { ...part, cents: part.cents + surplus } : part))
    : [...parts, { kind: unnamed, cents: surplus }];
}

/** Whether the transfer pays whole things and nothing besides. */
function comesOutEven(account: Account, cents: Cents, paidOn: Day): boolean {
  const claims = claimsOn(account, cents, paidOn);
  return claims.some((_, n) => total(claims.slice(0, n + 1)) === cents);
}

/**
 * What to propose to a host who set out to record a payment of that kind. A deposit or a resort tax
 * that is merely a little off stays what they called it.
 */
export function proposeParts(
  account: Account,
  { kind, cents }: TransferPart,
  paidOn: Day,
): TransferPart[] {
  const asNamed = [{ kind, cents }];
  if (kind === 'OTHER' || kind === 'EXTRAS') return splitTransfer(account, cents, paidOn);
  if (kind === 'FINAL') {
    const parts = splitTransfer(account, cents, later(paidOn, account.balanceDueOn));
    return parts.map((part) => (part.kind === 'OTHER' ? { ...part, kind } : part));
  }
  if (kind !== 'DEPOSIT' && kind !== 'RESORT_TAX') return asNamed;
  const parts = splitTransfer(account, cents, paidOn);
  return parts.length > 1 && comesOutEven(account, cents, paidOn) ? parts : asNamed;
}
