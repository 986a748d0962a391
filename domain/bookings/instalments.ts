import type { Day } from '../days/day';
import { percentOf, sum, toCents, type Cents } from '../money/cents';
import type { PaymentPlan } from '../payments/payment-plan';
import { calledOffOn, isCalledOff, type Accountable } from './accountable';

export const INSTALMENT_LABELS = {
  DEPOSIT: 'Anzahlung',
  BALANCE: 'Restzahlung',
  WHOLE: 'Rechnungsbetrag',
  EXTRAS: 'Frühstück und Extras',
  CANCELLATION_FEE: 'Stornogebühr',
} as const;
export type InstalmentKind = keyof typeof INSTALMENT_LABELS;

/** Something that the guest is asked to pay by a day. What came in is the ledger's to say. */
export interface Instalment {
  kind: InstalmentKind;
  /** What payments have covered of it, and what is open. */
  cents: Cents;
  openCents: Cents;
  dueOn: Day;
}

/** A request to pay. */
export interface Due {
  kinds: InstalmentKind[];
  cents: Cents;
  /** When the first of them is or was due. */
  on: Day;
}

/**
 * Once settled, the deposit stays what it was asked as, whatever becomes of the price. A payment
 * that the host recorded as the deposit settles it; any shortfall joins the balance.
 */
export function depositOf(booking: Accountable): { cents: Cents; isSettled: boolean } {
  const { basePrice, terms, depositAskedAmount, depositPaidAmount } = booking;
  const share = percentOf(toCents(basePrice), terms.depositPercent);
  const asked = toCents(depositAskedAmount ?? depositPaidAmount) || share;
  const paid = toCents(booking.paidAmount);
  const isSettled = paid > 0 && (Boolean(depositPaidAmount) || paid >= Math.min(asked, share));
  return { cents: isSettled ? asked : share, isSettled };
}

/** The instalments of a booking that the guest pays to the hosts, the earliest first. */
export function instalmentsOf(booking: Accountable, plan: PaymentPlan, owed: Cents): Instalment[] {
  const paid = toCents(booking.paidAmount);
  const openCents = Math.max(0, owed - paid);
  if (isCalledOff(booking)) {
    return [{ kind: 'CANCELLATION_FEE', cents: owed, openCents, dueOn: calledOffOn(booking) }];
  }
  const all = { cents: paid + openCents, openCents, dueOn: plan.balanceDueOn };
  if (plan.allAtOnce) return [{ kind: 'WHOLE', ...all }];

  const { cents: asked, isSettled } = depositOf(booking);
  const cents = isSettled ? Math.min(paid, toCents(booking.depositPaidAmount) || asked) : asked;
  const deposit = { cents, openCents: isSettled ? 0 : asked - paid, dueOn: plan.depositDueOn };
  return [
    { kind: 'DEPOSIT', ...deposit },
    { kind: 'BALANCE', ...all, cents: all.cents - cents, openCents: openCents - deposit.openCents },
  ];
}

/** All that is due by that day; where nothing is yet, all that is due next. */
export function dueBy(instalments: readonly Instalment[], day: Day): Due | undefined {
  const open = instalments.filter(({ openCents }) => openCents > 0);
  const on = open[0]?.dueOn;
  if (!on) return undefined;
  const asked = open.filter(({ dueOn }) => dueOn <= day || dueOn === on);
  return {
    kinds: asked.map(({ kind }) => kind),
    cents: sum(asked.map(({ openCents }) => openCents)),
    on,
  };
}

export const dueLabel = ({ kinds }: Due): string =>
  kinds.map((kind) => INSTALMENT_LABELS[kind]).join(' und ');
