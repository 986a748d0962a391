import { accountOf, type Accountable } from '../bookings/account';
import { later, yearOf, type Day } from '../days/day';
import { formatCents, sum, toCents, type Cents } from '../money/cents';
import { netPaid, type LedgerRow } from '../payments/ledger';

/** § 19 UStG: above the first the exemption ends with the year, above the second at once. */
export const YEAR_LIMIT: Cents = 2_500_000;
const IMMEDIATE_LIMIT: Cents = 10_000_000;
const WARN_FROM = 0.8;

export interface ReceiptsOutlook {
  year: number;
  lastYearCents: Cents;
  receivedCents: Cents;
  /** The part of that which portals kept. */
  commissionCents: Cents;
  /** Open, and due in that year. What is overdue is expected in the current one. */
  dueCents: Cents;
  expectedCents: Cents;
}

type Earning = Accountable & { commission?: number | null; payoutPaidDate?: Day | null };

function dueIn(year: number, booking: Earning, today: Day): Cents {
  if (booking.status === 'PENDING') return 0;
  const { instalments, portal } = accountOf(booking, today);
  const withheld = booking.payoutPaidDate ? 0 : (portal?.commissionCents ?? 0);
  const payout = {
    openCents: Math.max(0, portal?.openCents ?? 0) + withheld,
    dueOn: booking.checkOutDate,
  };
  const due = [...instalments, payout].filter(({ dueOn }) => yearOf(later(dueOn, today)) === year);
  return sum(due.map(({ openCents }) => openCents));
}

/**
 * Receipts count on the day they come in. The resort tax is none. A portal's commission is one, on
 * the day of its payout: the guest paid the whole price, and the commission is an expense.
 */
export function receiptsOutlook(
  payments: readonly LedgerRow[],
  bookings: readonly Earning[],
  today: Day,
  year = yearOf(today),
): ReceiptsOutlook {
  const withheldIn = (wanted: number) =>
    sum(
      bookings.map(({ commission, payoutPaidDate: day }) =>
        day && yearOf(day) === wanted ? toCents(commission) : 0,
      ),
    );
  const receivedIn = (wanted: number) =>
    netPaid(payments.filter(({ paidOn }) => yearOf(paidOn) === wanted)) + withheldIn(wanted);
  const receivedCents = receivedIn(year);
  const dueCents = sum(bookings.map((booking) => dueIn(year, booking, today)));
  return {
    year,
    lastYearCents: receivedIn(year - 1),
    receivedCents,
    commissionCents: withheldIn(year),
    dueCents,
    expectedCents: receivedCents + dueCents,
  };
}

/** What a small business must know about its receipts, most urgent first; nothing while all is well. */
export function limitWarning(outlook: ReceiptsOutlook): string | undefined {
  const { year, lastYearCents, receivedCents, expectedCents } = outlook;
  const [limit, immediate] = [YEAR_LIMIT, IMMEDIATE_LIMIT].map(formatCents);
  if (lastYearCents > YEAR_LIMIT) {
    return `${year - 1} lagen die Einnahmen über ${limit}. Für ${year} gilt die Kleinunternehmerregelung deshalb nicht mehr.`;
  }
  if (expectedCents >= IMMEDIATE_LIMIT * WARN_FROM) {
    return `Für ${year} sind ${formatCents(expectedCents)} zu erwarten. Über ${immediate} endet die Kleinunternehmerregelung sofort.`;
  }
  if (expectedCents > YEAR_LIMIT) {
    const verb = receivedCents > YEAR_LIMIT ? 'liegen schon' : 'liegen voraussichtlich';
    return `Die Einnahmen ${year} ${verb} über ${limit}. Ab ${year + 1} fällt dann Umsatzsteuer an.`;
  }
  if (expectedCents >= YEAR_LIMIT * WARN_FROM) {
    return `Bis zur Kleinunternehmergrenze von ${limit} bleiben ${year} nur noch ${formatCents(YEAR_LIMIT - expectedCents)}.`;
  }
  return undefined;
}
