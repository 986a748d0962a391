import { accountOf, type Accountable } from '../bookings/account';
import { makeDay, yearOf, type Day } from '../days/day';
import { formatCents, sum, type Cents } from '../money/cents';
import { netPaid, type LedgerRow } from '../payments/ledger';

/** § 19 UStG: above the first the exemption ends with the year, above the second at once. */
export const YEAR_LIMIT: Cents = 2_500_000;
const IMMEDIATE_LIMIT: Cents = 10_000_000;
const WARN_FROM = 0.8;

export interface ReceiptsOutlook {
  year: number;
  lastYearCents: Cents;
  receivedCents: Cents;
  /** Open, and due by the end of the year. */
  dueCents: Cents;
  expectedCents: Cents;
}

function dueBy(booking: Accountable, last: Day, today: Day): Cents {
  const { due, instalments, portal } = accountOf(booking, today);
  if (booking.status === 'PENDING') return 0;
  const guests = due ? instalments.filter(({ dueOn }) => dueOn <= last) : [];
  const awaitsPayout = portal && portal.openCents > 0 && booking.checkOutDate <= last;
  const withheld = portal?.receivedCents === 0 ? portal.commissionCents : 0;
  return (
    sum(guests.map(({ openCents }) => openCents)) + (awaitsPayout ? portal.openCents + withheld : 0)
  );
}

/** Receipts count on the day they come in. The resort tax is none. */
export function receiptsOutlook(
  payments: readonly LedgerRow[],
  bookings: readonly Accountable[],
  today: Day,
): ReceiptsOutlook {
  const year = yearOf(today);
  const receivedIn = (wanted: number) =>
    netPaid(payments.filter(({ paidOn }) => yearOf(paidOn) === wanted));
  const receivedCents = receivedIn(year);
  const dueCents = sum(bookings.map((booking) => dueBy(booking, makeDay(year, 12, 31), today)));
  return {
    year,
    lastYearCents: receivedIn(year - 1),
    receivedCents,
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
