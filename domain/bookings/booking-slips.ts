import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { formatCents, toCents } from '../money/cents';
import { cancellationPercent } from '../payments/cancellation';
import { linesTotal } from '../pricing/price-lines';
import { EARLIEST_DAY } from '../stays/stay-problem';
import type { BookingTerms } from './booking-terms';
import type { Priceable } from './price-booking';

// Values that are valid by themselves, but cannot be meant for this booking. Each would cost money.

type Discounted = Pick<Priceable, 'priceLines' | 'discount' | 'discountType'>;

/** A booking that already had this slip stays editable, as long as the edit leaves its price alone. */
export function discountProblem(booking: Discounted, before?: Discounted): string | undefined {
  const figures = ({ priceLines, discount, discountType }: Discounted) => ({
    price: priceLines ? linesTotal(priceLines) : Infinity,
    off: discountType === 'PERCENTAGE' ? 0 : toCents(discount),
  });
  const { price, off } = figures(booking);
  const old = before && figures(before);
  if (off <= price || (old?.price === price && old.off === off)) return undefined;
  return `Der Rabatt von ${formatCents(off)} ist höher als der Preis der Unterkunft (${formatCents(price)}).`;
}

/** Under the kept deadlines, the last step must have begun by the day on which the guests arrive. */
export function keptDeadlinesProblem(
  { cancellationScale: scale }: Pick<BookingTerms, 'cancellationScale'>,
  deadlinesFrom: Day | null | undefined,
  checkInDate: Day,
): string | undefined {
  const onArrival = (arrival: Day) => cancellationPercent(scale, arrival, checkInDate);
  if (!deadlinesFrom || onArrival(deadlinesFrom) === onArrival(checkInDate)) return undefined;
  return `Die bisherigen Stornofristen (für eine Anreise am ${formatDay(deadlinesFrom)}) enden erst nach der neuen Anreise. Bitte wählen Sie die neuen.`;
}

interface Payment {
  paidOn: Day;
  voidedAt?: string | null;
}

interface Dated {
  checkInDate: Day;
  confirmedOn?: Day | null;
  createdAt: string;
}

/** The first day on which the booking is known to have existed, unless it may be older still. */
function firstDayOf(booking: Dated, payments: readonly Payment[]): Day | undefined {
  const entered = berlinDay(booking.createdAt);
  const paidEarlier = payments.filter(({ paidOn, voidedAt }) => !voidedAt && paidOn < entered);
  const [first = entered] = [
    booking.confirmedOn ?? entered,
    ...paidEarlier.map(({ paidOn }) => paidOn),
  ].sort();
  // Entered from paper after its arrival, with no earlier date: nobody knows when it was made.
  return first > booking.checkInDate ? undefined : first;
}

export function cancellationDayProblem(
  booking: Dated,
  payments: readonly Payment[],
  cancelledOn: Day,
): string | undefined {
  const first = firstDayOf(booking, payments);
  if (!first) {
    return cancelledOn < EARLIEST_DAY
      ? 'Bitte prüfen Sie die Jahreszahl der Stornierung.'
      : undefined;
  }
  if (cancelledOn >= first) return undefined;
  const remedy = booking.confirmedOn
    ? ' Ist sie älter, ändern Sie zuerst unter „Bearbeiten“ den Tag ihrer Bestätigung.'
    : '';
  return `Die Buchung gibt es erst seit dem ${formatDay(first)}; vorher kann sie nicht storniert worden sein.${remedy}`;
}
