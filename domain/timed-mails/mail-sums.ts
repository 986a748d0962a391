import { accountOf } from '../bookings/account';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatCents } from '../money/cents';
import { askedCents, transferOf, type Figured, type PaymentRules } from '../offers/guest-figures';
import { transferText } from '../offers/guest-wording';
import type { TimedMailKind } from './timed-mail-kinds';

/** The sums in a timed mail. It asks for what the GiroCode on the guest's page asks for. */
export function mailSums(kind: TimedMailKind, booking: Figured, rules: PaymentRules, today: Day) {
  const account = accountOf(booking, today);
  const { due, balanceDueOn, resortTaxOpenCents } = account;
  const cents = askedCents(booking, rules, today);
  const transfer = transferOf(booking, cents, rules.bank);
  return {
    betrag: formatCents(cents),
    faellig: formatDay(due && kind !== 'balanceReminder' ? due.on : balanceDueOn),
    bezahlt: formatCents(account.guestPaidCents),
    offen: formatCents(Math.max(0, account.guestOpenCents)),
    gaestebeitrag: resortTaxOpenCents > 0 ? formatCents(resortTaxOpenCents) : '',
    ueberweisung: transfer ? transferText(transfer) : '',
  };
}
