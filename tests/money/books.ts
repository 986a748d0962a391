// The bookkeeping that the product is checked against. It shares no code with it. Amounts are cents.

export const plusDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

const total = (entries, name) => entries.reduce((sum, entry) => sum + (entry[name] ?? 0), 0);
const positive = (cents: number) => Math.max(0, cents);

export const REMINDER_DAYS = 7;

/** Two adults in the high season, under the standard terms; a portal keeps 15 %. */
export function reckon(books) {
  const { today, confirmedOn, checkIn, nights, price, fee, isPortal, entries } = books;
  const checkOut = plusDays(checkIn, nights);
  const isOff = fee !== undefined;
  const extras = isOff ? 0 : total(books.orders, 'cents');
  const owed = (fee ?? price) + extras;
  const commission = isPortal ? Math.round(((fee ?? price) * 15) / 100) : 0;
  const [paid, payouts, taxPaid] = ['stay', 'payout', 'tax'].map((name) => total(entries, name));
  const open = (isPortal ? extras : owed) - paid;
  const payoutOpen = isPortal ? (fee ?? price) - commission - payouts : 0;
  const tax = isOff ? 0 : nights * 700;
  const taxOpen = tax - taxPaid;

  const share = Math.round((price * 30) / 100);
  const deposit = books.settledDeposit ?? share;
  const isSettled =
    paid > 0 && (entries.some((e) => e.isDeposit) || paid >= Math.min(deposit, share));
  const regular = plusDays(checkIn, -30);
  const depositOpen = isSettled || isOff || isPortal || confirmedOn > regular ? 0 : share - paid;
  const depositDay = [plusDays(confirmedOn, 7), regular].sort()[0];
  const onLeaving = isPortal || (extras > 0 && paid > 0 && paid >= price);
  const balanceDay = isOff ? books.feeDay : onLeaving ? checkOut : [confirmedOn, regular].sort()[1];

  const overdue = today >= balanceDay ? positive(open) : today >= depositDay ? depositOpen : 0;
  const isReminded =
    today >= plusDays(balanceDay, -REMINDER_DAYS) && today >= plusDays(confirmedOn, 3);
  const depositAlone =
    depositOpen > 0 && !isReminded && depositDay < balanceDay && today < balanceDay;
  const taxAsked = isPortal || today > checkIn ? positive(taxOpen) : 0;
  return {
    ...{ checkOut, owed, commission, paid, payouts, taxPaid, open, payoutOpen, tax, taxOpen },
    ...{ depositOpen, overdue, taxAsked },
    settledDeposit: isSettled ? deposit : undefined,
    asked: (depositAlone ? depositOpen : positive(open)) + taxAsked,
    refund: positive(-open) + positive(-payoutOpen) + positive(-taxOpen),
  };
}

/** How much of a guest's transfer is resort tax. */
export function taxPartOf(books, cents: number): number {
  const { open, overdue, depositOpen, taxOpen } = reckon(books);
  if (cents === open) return 0;
  return Math.min(positive(taxOpen), positive(cents - Math.max(overdue, depositOpen)));
}
