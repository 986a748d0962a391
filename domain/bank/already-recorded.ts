import { daysBetween } from '../days/day';
import { sum } from '../money/cents';
import type { Lead } from './clues';
import { CreditIndex, isSameCredit, type NumberedCredit } from './credit';
import { creditOf, isNearInTime, typedTransfers, type KnownPayment } from './known-transfers';
import { choicesOf, payingPortal } from './payouts';
import type { StayAccount } from './stay-account';

/** Where no word points to a stay, only the same sum on nearly the same day does. */
const DAYS_WITHOUT_A_LEAD = 3;

/** Gives the rows that earlier statements made of a credit, voided ones too. */
export function recordedFinder(stays: readonly StayAccount[]) {
  const index = new CreditIndex<NumberedCredit & { row: KnownPayment }>();
  for (const row of stays.flatMap(({ payments }) => payments)) {
    const credit = creditOf(row);
    if (credit) index.add({ ...credit, row });
  }
  return (credit: NumberedCredit): KnownPayment[] =>
    index
      .near(credit)
      .filter((recorded) => isSameCredit(recorded, credit))
      .map(({ row }) => row);
}

const transfersOf = (stays: readonly StayAccount[]) =>
  stays.flatMap((stay) =>
    typedTransfers(stay).map((transfer) => ({ ...transfer, booking: stay.booking })),
  );
type Transfer = ReturnType<typeof transfersOf>[number];

const daysApart = ({ paidOn }: Transfer, { date }: NumberedCredit) =>
  Math.abs(daysBetween(date, paidOn));

/** Each way in which typed payments can be this credit. A payout may have been typed stay by stay. */
function waysToBe(credit: NumberedCredit, leads: readonly Lead[], typed: readonly Transfer[]) {
  const portal = payingPortal(credit);
  const isLed = ({ booking }: Transfer) =>
    portal ? booking.source === portal : leads.some(({ stayId }) => stayId === booking.id);
  const isBlind = !portal && leads.length === 0;
  const near = typed
    .filter((transfer) =>
      isBlind
        ? transfer.cents === credit.cents && daysApart(transfer, credit) <= DAYS_WITHOUT_A_LEAD
        : isLed(transfer) && isNearInTime(transfer, credit),
    )
    .sort((a, b) => daysApart(a, credit) - daysApart(b, credit));
  return (isBlind ? near.map((transfer) => [transfer]) : choicesOf(near))
    .filter((way) => sum(way.map(({ cents }) => cents)) === credit.cents)
    .filter((way) => new Set(way.map(({ booking }) => booking.id)).size === way.length)
    .map((way) => ({
      credit,
      isBlind,
      rows: way.flatMap(({ rows }) => rows),
      days: Math.max(...way.map((transfer) => daysApart(transfer, credit))),
    }));
}

/** The typed rows that each credit is. No row stands for two credits, and the nearest one gets it. */
export function pairWithTyped(
  leadsOf: ReadonlyMap<NumberedCredit, readonly Lead[]>,
  stays: readonly StayAccount[],
): Map<NumberedCredit, KnownPayment[]> {
  const typed = transfersOf(stays);
  const ways = [...leadsOf]
    .flatMap(([credit, leads]) => waysToBe(credit, leads, typed))
    .sort((a, b) => Number(a.isBlind) - Number(b.isBlind) || a.days - b.days);
  const pairs = new Map<NumberedCredit, KnownPayment[]>();
  const used = new Set<KnownPayment>();
  for (const { credit, rows } of ways) {
    if (pairs.has(credit) || rows.some((row) => used.has(row))) continue;
    pairs.set(credit, rows);
    for (const row of rows) used.add(row);
  }
  return pairs;
}
