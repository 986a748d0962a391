import {
  accountOf,
  isCalledOff,
  requestedCents,
  type Account,
  type Accountable,
} from '../bookings/account';
import { isFromPortal, portalName, type BookingSource } from '../bookings/booking-values';
import { cancellationQuote } from '../bookings/cancellation-quote';
import { INSTALMENT_LABELS } from '../bookings/instalments';
import { appliedAutomaticDiscount } from '../bookings/price-booking';
import { guestReceipts } from '../bookings/receipts';
import { later, type Day } from '../days/day';
import type { Cents } from '../money/cents';
import { paymentReference, type Transfer } from '../payments/girocode';
import type { LedgerRow } from '../payments/ledger';
import { balanceReminderDay } from '../payments/payment-plan';
import { paypalUrl, type Paypal } from '../payments/paypal';
import { automaticDiscountLabel, type AutomaticDiscount } from '../pricing/automatic-discount';
import { linesTotal, type PriceLine } from '../pricing/price-lines';
import type { BankAccount } from '../settings/bank-account';
import type { GuestAccount, GuestInstalment, GuestPage, GuestPaypal } from './guest-page';

export interface Figured extends Accountable {
  id: string;
  source: BookingSource;
  priceLines?: PriceLine[] | null;
  discount?: number | null;
  automaticDiscount?: AutomaticDiscount | null;
  deadlinesFrom?: Day | null;
}

/** A pending booking as it would stand if it were confirmed today. */
const asIfConfirmed = (booking: Figured, today: Day): Figured =>
  booking.status === 'PENDING' ? { ...booking, status: 'CONFIRMED', confirmedOn: today } : booking;

function instalmentsOf(booking: Figured, account: Account): GuestInstalment[] {
  // Without a deposit, nothing is a rest.
  const isWhole = account.depositCents === 0;
  const stay = account.instalments.map(({ kind, ...part }) => ({
    ...part,
    label: INSTALMENT_LABELS[isWhole && kind === 'BALANCE' ? 'WHOLE' : kind],
  }));
  const tax = {
    label: 'Gästebeitrag',
    cents: account.resortTaxCents,
    openCents: Math.max(0, account.resortTaxOpenCents),
    dueOn: account.resortTaxAskedCents > 0 ? booking.checkInDate : null,
  };
  return [...stay, tax].filter(({ cents }) => cents > 0);
}

/** Undefined until the hosts have entered their account. */
export function transferOf(
  booking: Figured,
  amountCents: number,
  bank: BankAccount,
): Transfer | undefined {
  if (!bank.iban) return undefined;
  const reference = paymentReference(booking);
  return { holder: bank.accountHolder, iban: bank.iban, bic: bank.bic, amountCents, reference };
}

function paypalOf(booking: Figured, amountCents: Cents, paypal?: Paypal): GuestPaypal | undefined {
  if (!paypal?.paypalName) return undefined;
  const url = paypalUrl(paypal.paypalName, amountCents);
  return { url, amountCents, reference: paymentReference(booking) };
}

interface Books {
  booking: Figured;
  payments: readonly LedgerRow[];
}

export interface PaymentRules {
  bank: BankAccount;
  paypal?: Paypal;
  guestMails: { balanceReminder: { enabled: boolean; days: number } };
}

/** What a transfer should be today. From the day of its reminder, that includes the balance. */
export function askedCents(booking: Figured, { guestMails }: PaymentRules, today: Day): Cents {
  const account = accountOf(booking, today);
  const { enabled, days } = guestMails.balanceReminder;
  const remindedOn = balanceReminderDay(account.balanceDueOn, booking.confirmedOn ?? today, days);
  const isReminded = enabled && today >= remindedOn;
  return requestedCents(account, isReminded ? later(today, account.balanceDueOn) : today);
}

function guestAccount({ booking, payments }: Books, rules: PaymentRules, today: Day): GuestAccount {
  const binding = asIfConfirmed(booking, today);
  const account = accountOf(binding, today);
  const cents = askedCents(binding, rules, today);
  const asksForMoney = cents > 0 && booking.status !== 'PENDING';
  return {
    paidThrough: portalName(booking),
    receipts: guestReceipts(account, payments),
    paidCents: account.guestPaidCents,
    openCents: account.guestOpenCents,
    resortTaxOpenCents: account.resortTaxOpenCents,
    instalments: instalmentsOf(binding, account),
    transfer: asksForMoney ? transferOf(booking, cents, rules.bank) : null,
    paypal: asksForMoney ? paypalOf(booking, cents, rules.paypal) : undefined,
  };
}

/** Price, payments and cancellation costs as the guest reads them. */
export function guestFigures(
  books: Books,
  rules: PaymentRules,
  today: Day,
): Pick<GuestPage, 'price' | 'account' | 'cancellation'> {
  const { booking } = books;
  if (isFromPortal(booking)) {
    // A booking from before commissions were kept shows no sums until it gets one, or an extra.
    const isKept = booking.commissionPercent != null || Boolean(booking.servicesTotal);
    return isKept ? { account: guestAccount(books, rules, today) } : {};
  }
  if (!booking.priceLines) return {};
  const binding = asIfConfirmed(booking, today);
  const { accommodationCents, servicesCents, totalCents, resortTaxCents } = accountOf(
    binding,
    today,
  );
  const { percent, feeCents, lastFreeDay } = cancellationQuote(binding, today);
  const canCancel = binding.status === 'CONFIRMED' && today <= booking.checkInDate;
  const automatic = appliedAutomaticDiscount(booking);
  const price = {
    lines: booking.priceLines,
    discountCents: linesTotal(booking.priceLines) - accommodationCents,
    ...(automatic && { discountLabel: automaticDiscountLabel(automatic) }),
    servicesCents,
    resortTaxCents,
    totalCents: totalCents + resortTaxCents,
  };
  return {
    price: isCalledOff(booking) ? null : price,
    account: guestAccount(books, rules, today),
    cancellation: canCancel
      ? { percent, feeCents, freeUntil: percent === 0 ? lastFreeDay : null }
      : null,
  };
}
