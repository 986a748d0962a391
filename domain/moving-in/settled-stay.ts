import type { Account } from '../bookings/account';
import { splitTransfer, type TransferPart } from '../bookings/split-transfer';
import { earlier, monthOf, makeDay, yearOf, type Day } from '../days/day';
import { toCents } from '../money/cents';
import { resortTax, type ResortTaxRule } from '../pricing/resort-tax';
import { partyOf, stayOf } from '../stays/booked-stay';
import type { ImportStay } from './import-input';

const quarterStart = (day: Day) => makeDay(yearOf(day), monthOf(day) - ((monthOf(day) - 1) % 3), 1);

/**
 * Earlier quarters were settled with the town at rates that nobody has entered, so their stays carry
 * no tax. Where the file names the sum, as many guests are exempt as explain it.
 */
export function resortTaxOf(stay: ImportStay, rule: ResortTaxRule, today: Day) {
  const named = stay.resortTax == null ? undefined : toCents(stay.resortTax);
  const isSettled = named === undefined && stay.checkOutDate <= quarterStart(today);
  if (isSettled || (named === 0 && stay.checkOutDate <= today)) {
    return { rule: { ...rule, highRate: 0, lowRate: 0, changes: [] }, exempt: null };
  }
  const counts = Array.from({ length: stay.numberOfGuests + 1 }, (_, count) => count);
  const fits = (exempt: number) => resortTax(stayOf(stay), partyOf(stay), rule, exempt) === named;
  return { rule, exempt: counts.find(fits) || null };
}

/** The file's day, or else that of the arrival; for a stay to come, that of the booking. */
export function paymentDay({ paidOn, checkInDate, confirmedOn }: ImportStay, today: Day): Day {
  const guessed = checkInDate <= today ? checkInDate : (confirmedOn ?? today);
  return earlier(paidOn ?? guessed, today);
}

function partsOf(account: Account, cents: number, day: Day): TransferPart[] {
  if (!account.portal) return splitTransfer({ ...account, resortTaxOpenCents: 0 }, cents, day);
  // Less than the payout is what a guest paid for extras.
  const payout = account.portal.payoutCents;
  const extras =
    cents <= account.guestOpenCents ? cents : Math.min(cents - payout, account.guestOpenCents);
  const forExtras = Math.max(0, extras);
  // "Paid" in a list of the hosts is often the guest's gross price, of which the portal kept its share.
  const received = cents - forExtras === account.portal.priceCents ? payout : cents - forExtras;
  return [
    { kind: 'PAYOUT', cents: received },
    { kind: 'EXTRAS', cents: forExtras },
  ];
}

/** The ledger's rows for what the file says was paid, given the account without any. */
export function paidParts(stay: ImportStay, account: Account, day: Day): TransferPart[] {
  const cents = stay.isPaid ? account.openCents : toCents(stay.paid);
  const tax = Math.min(toCents(stay.resortTaxPaid), account.resortTaxCents);
  const parts = [...partsOf(account, cents, day), { kind: 'RESORT_TAX', cents: tax } as const];
  return parts.filter((part) => part.cents > 0);
}
