import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatCents, type Cents } from '../money/cents';
import { cancellationPercent, lastFreeCancellationDay } from '../payments/cancellation';
import { paymentPlan } from '../payments/payment-plan';
import type { CancellationStep, PublicSettings } from '../settings/public-settings';
import { countText, percentText } from './wording';

// A deposit of nothing or of everything is no deposit, and "0 Tage" is no deadline that anyone says.

type PaymentTerms = PublicSettings['payment'];

const days = (count: number) => countText(count, 'Tag', 'Tage');

const depositDeadline = ({ depositDueDays }: PaymentTerms) =>
  `${depositDueDays > 0 ? days(depositDueDays) : 'gleich'} nach der Bestätigung`;

const balanceDeadline = ({ balanceDueDays }: PaymentTerms) =>
  balanceDueDays > 0 ? `${days(balanceDueDays)} vor der Anreise` : 'am Anreisetag';

/** What is due when, as a price list has it. */
export function paymentSteps(terms: PaymentTerms): { what: string; when: string }[] {
  const { depositPercent, balanceDueDays } = terms;
  const step = (what: string, deadline: string) => ({ what, when: deadline.replace(' der ', ' ') });
  const late = balanceDueDays > 0 ? [step('Bei späterer Buchung', 'alles sofort')] : [];
  if (depositPercent === 0) return [step('Ganzer Betrag', balanceDeadline(terms)), ...late];
  if (depositPercent === 100) return [step('Ganzer Betrag', depositDeadline(terms))];
  return [
    step(`Anzahlung von ${percentText(depositPercent)}`, depositDeadline(terms)),
    step('Restzahlung', balanceDeadline(terms)),
    ...late,
  ];
}

/** The same as a clause of the terms. */
export function paymentClause(terms: PaymentTerms): string {
  const [early, last] = [depositDeadline(terms), balanceDeadline(terms)];
  const late =
    terms.balanceDueDays > 0
      ? ' Bestätigen wir die Buchung erst danach, ist der gesamte Betrag sofort fällig.'
      : '';
  if (terms.depositPercent === 0) return `Der Unterkunftspreis ist ${last} fällig.${late}`;
  if (terms.depositPercent === 100) {
    return `Der Unterkunftspreis ist ${early} fällig, spätestens aber ${last}.${late}`;
  }
  return `Die Anzahlung beträgt ${percentText(terms.depositPercent)} des Unterkunftspreises und ist ${early} fällig. Der Rest ist ${last} fällig.${late}`;
}

/** When a stay would have to be paid, if it were confirmed today. */
export function paymentOutlook(
  accommodation: Cents,
  checkIn: Day,
  today: Day,
  terms: PaymentTerms,
): string {
  const { allAtOnce, depositCents, balanceDueOn } = paymentPlan(
    accommodation,
    checkIn,
    today,
    terms,
  );
  if (allAtOnce)
    return 'Die Anreise ist bald: Der Unterkunftspreis wird mit der Bestätigung fällig.';
  if (depositCents === 0) return `Den Unterkunftspreis zahlen Sie bis ${formatDay(balanceDueOn)}.`;
  if (depositCents === accommodation)
    return 'Den Unterkunftspreis zahlen Sie nach der Bestätigung.';
  return `Anzahlung ${formatCents(depositCents)} nach der Bestätigung, der Rest bis ${formatDay(balanceDueOn)}.`;
}

/** What cancelling would cost, if the stay were booked today. */
export function cancellationOutlook(
  scale: readonly CancellationStep[],
  checkIn: Day,
  today: Day,
): string {
  const now = cancellationPercent(scale, checkIn, today);
  const atArrival = cancellationPercent(scale, checkIn, checkIn);
  if (now === 0) {
    const lastDay = atArrival > 0 && lastFreeCancellationDay(scale, checkIn);
    return `Kostenlos stornierbar bis ${lastDay ? formatDay(lastDay) : 'zur Anreise'}.`;
  }
  if (now === 100) return 'Eine Stornierung kostet ab der Buchung den ganzen Unterkunftspreis.';
  const later = atArrival > now ? `, später bis zu ${percentText(atArrival)}` : '';
  return `Eine Stornierung kostet ab der Buchung ${percentText(now)} des Unterkunftspreises${later}.`;
}
