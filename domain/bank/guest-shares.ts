import { accountOf, type Account } from '../bookings/account';
import { splitTransfer, type TransferPart } from '../bookings/split-transfer';
import type { Day } from '../days/day';
import { sum, type Cents } from '../money/cents';
import type { Credit } from './credit';
import type { Share, StayAccount } from './stay-account';

/** Five sums for each of twelve stays would be too many to try. */
const MOST_WAYS = 1000;

/** The instalments from the first open one on, each sum also with the resort tax. */
function staySums({ instalments, resortTaxOpenCents }: Account): Cents[] {
  const open = instalments.map(({ openCents }) => openCents);
  const sums = open.map((_, n) => sum(open.slice(0, n + 1))).filter((cents) => cents > 0);
  return sums.flatMap((cents) => [cents, cents + Math.max(0, resortTaxOpenCents)]);
}

/** What a guest who pays whole things would send. */
export function fittingSums({ booking }: StayAccount, today: Day): Cents[] {
  const account = accountOf(booking, today);
  return [...new Set([...staySums(account), account.resortTaxOpenCents])].filter(
    (cents) => cents > 0,
  );
}

function partsOf(account: Account, cents: Cents, paidOn: Day): TransferPart[] {
  const isJustTheTax = cents === account.resortTaxOpenCents && !staySums(account).includes(cents);
  if (isJustTheTax) return [{ kind: 'RESORT_TAX', cents }];
  // Without a price, nothing says how much of it is for the stay.
  const isUnpriced = account.owedCents === 0 && !account.portal;
  return isUnpriced ? [{ kind: 'OTHER', cents }] : splitTransfer(account, cents, paidOn);
}

/** One fitting sum of each stay, so that together they are the amount. */
export function evenSums(
  stays: readonly StayAccount[],
  cents: Cents,
  today: Day,
): Cents[] | undefined {
  let ways = new Map<Cents, Cents[]>([[0, []]]);
  for (const stay of stays) {
    const further = fittingSums(stay, today).flatMap((own) =>
      Array.from(ways, ([total, sums]): [Cents, Cents[]] => [total + own, [...sums, own]]),
    );
    ways = new Map(further.filter(([total]) => total <= cents).slice(0, MOST_WAYS));
  }
  return ways.get(cents);
}

/** Each stay gets up to what it lacks, in their order, and the last all that is left. */
export function inTurn(cents: Cents, lacking: readonly Cents[]): Cents[] {
  let left = cents;
  return lacking.map((open, index) => {
    const own = index === lacking.length - 1 ? left : Math.min(left, Math.max(0, open));
    left -= own;
    return own;
  });
}

/** A guest's transfer, divided among these stays and then split within each. */
export function guestShares(stays: readonly StayAccount[], credit: Credit, today: Day): Share[] {
  const lacking = stays.map((stay) => Math.max(0, ...fittingSums(stay, today)));
  const sums = evenSums(stays, credit.cents, today) ?? inTurn(credit.cents, lacking);
  return stays.flatMap((stay, index) => {
    const cents = sums[index] ?? 0;
    const account = accountOf(stay.booking, today);
    return cents > 0 ? { stay, parts: partsOf(account, cents, credit.date) } : [];
  });
}
