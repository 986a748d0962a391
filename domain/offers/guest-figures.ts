import { accountOf, type Account, type Accountable } from '../bookings/account';
import { isFromPortal, type BookingSource } from '../bookings/booking-values';
import { cancellationQuote } from '../bookings/cancellation-quote';
import type { Day } from '../days/day';
import { paymentReference, type Transfer } from '../payments/girocode';
import { linesTotal, type PriceLine } from '../pricing/price-lines';
import type { BankAccount } from '../settings/bank-account';
import type { GuestInstalment, GuestPage } from './guest-page';

export interface Figured extends Accountable {
  id: string;
  source: BookingSource;
  priceLines?: PriceLine[] | null;
  deadlinesFrom?: Day | null;
}

/** A pending booking as it would stand if it were confirmed today. */
const asIfConfirmed = (booking: Figured, today: Day): Figured =>
  booking.status === 'PENDING' ? { ...booking, status: 'CONFIRMED', confirmedOn: today } : booking;

function instalmentsOf(booking: Figured, account: Account): GuestInstalment[] {
  const { owedCents, due, balanceDueOn: dueOn } = account;
  const openCents = Math.max(0, account.openCents);
  if (booking.status === 'CANCELLED') {
    return [{ label: 'Stornogebühr', cents: owedCents, openCents, dueOn: due?.on }];
  }
  const tax = {
    label: 'Gästebeitrag',
    cents: account.resortTaxCents,
    openCents: Math.max(0, account.resortTaxOpenCents),
  };
  if (account.allAtOnce) {
    return [{ label: 'Rechnungsbetrag', cents: owedCents, openCents, dueOn }, tax];
  }
  const depositOpen = due?.kind === 'DEPOSIT' ? due.cents : 0;
  return [
    {
      label: 'Anzahlung',
      cents: owedCents - account.remainderCents,
      openCents: depositOpen,
      dueOn: account.depositDueOn,
    },
    {
      label: 'Restzahlung',
      cents: account.remainderCents,
      openCents: openCents - depositOpen,
      dueOn,
    },
    tax,
  ];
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

/** Price, payments and cancellation costs as the guest reads them. */
export function guestFigures(
  booking: Figured,
  bank: BankAccount,
  today: Day,
): Pick<GuestPage, 'price' | 'account' | 'cancellation'> {
  if (!booking.priceLines || isFromPortal(booking)) return {};
  const binding = asIfConfirmed(booking, today);
  const account = accountOf(binding, today);
  const { paidCents, openCents, servicesCents, resortTaxCents, resortTaxOpenCents, due } = account;
  const { percent, feeCents, lastFreeDay } = cancellationQuote(binding, today);
  const asksForMoney = due && booking.status !== 'PENDING';
  const canCancel = binding.status === 'CONFIRMED' && today <= booking.checkInDate;
  const price = {
    lines: booking.priceLines,
    discountCents: linesTotal(booking.priceLines) - account.accommodationCents,
    servicesCents,
    resortTaxCents,
    totalCents: account.totalCents + resortTaxCents,
  };
  return {
    price: booking.status === 'CANCELLED' ? null : price,
    account: {
      paidCents,
      openCents,
      resortTaxOpenCents,
      instalments: instalmentsOf(binding, account).filter(({ cents }) => cents > 0),
      transfer: asksForMoney ? transferOf(booking, due.cents, bank) : null,
    },
    cancellation: canCancel
      ? { percent, feeCents, freeUntil: percent === 0 ? lastFreeDay : null }
      : null,
  };
}
