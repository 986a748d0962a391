import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatCents, type Cents } from '../money/cents';
import type { PaymentKind } from '../payments/payment-values';
import { accountOf, type Account, type Accountable } from './account';
import { dueLabel, type Due } from './instalments';

/** Money that is to come in or go back. */
export interface NextPayment {
  kind: PaymentKind;
  text: string;
  /** False while it is not yet due. */
  isDue: boolean;
}

function refund(kind: PaymentKind, what: string, openCents: Cents): NextPayment | undefined {
  if (openCents >= 0) return undefined;
  return { kind, text: `${formatCents(-openCents)} ${what} zu erstatten`, isDue: true };
}

function kindOf({ kinds }: Due): PaymentKind {
  const [only, second] = kinds;
  if (second || only === 'CANCELLATION_FEE') return 'OTHER';
  return only === 'DEPOSIT' || only === 'EXTRAS' ? only : 'FINAL';
}

function instalment({ due }: Account, today: Day): NextPayment | undefined {
  if (!due) return undefined;
  const isDue = due.on <= today;
  const when = `${isDue ? 'seit' : 'bis'} ${formatDay(due.on)}`;
  return {
    kind: kindOf(due),
    text: `${dueLabel(due)}: ${formatCents(due.cents)} offen ${when}`,
    isDue,
  };
}

/** What the hosts record next on a booking: refunds first, then what is due, then what will be. */
export function nextPayment(booking: Accountable, today: Day): NextPayment | undefined {
  if (booking.status === 'PENDING' || booking.basePrice == null) return undefined;
  const account = accountOf(booking, today);
  const { portal, guestOpenCents, resortTaxOpenCents } = account;
  const isDue = booking.checkInDate <= today;
  const fromArrival = (kind: PaymentKind, what: string, cents: Cents): NextPayment | undefined =>
    cents > 0
      ? {
          kind,
          text: `${what}: ${formatCents(cents)} offen${isDue ? '' : ' ab der Anreise'}`,
          isDue,
        }
      : undefined;
  const open = [
    refund('REFUND', 'sind', portal?.openCents ?? guestOpenCents),
    portal && refund('EXTRAS_REFUND', 'für Extras sind', guestOpenCents),
    refund('RESORT_TAX_REFUND', 'Gästebeitrag sind', resortTaxOpenCents),
    instalment(account, today),
    fromArrival('RESORT_TAX', 'Gästebeitrag', resortTaxOpenCents),
    fromArrival('PAYOUT', 'Auszahlung des Portals', portal?.openCents ?? 0),
  ];
  return open.find((payment) => payment?.isDue) ?? open.find(Boolean);
}
