import type { Day } from '../days/day';
import type { Cents } from '../money/cents';
import { PAYMENT_KIND_LABELS } from '../payments/payment-values';
import { accountOf } from './account';
import { BOOKING_SOURCE_LABELS } from './booking-values';
import { INSTALMENT_LABELS } from './instalments';
import { looseEndsOf, type Dismissable } from './loose-ends';

/** Money that a booking still awaits, or that the hosts must give back. */
export interface OpenItem {
  kind: 'GUEST' | 'PAYOUT' | 'RESORT_TAX' | 'REFUND';
  label: string;
  cents: Cents;
  dueOn: Day;
}

/** Also what is due later. Nothing is asked of a pending booking, and nothing that was dismissed. */
export function openItemsOf(booking: Dismissable, today: Day): OpenItem[] {
  const { instalments, portal } = accountOf(booking, today);
  const asked: OpenItem[] = instalments.map(({ kind, openCents, dueOn }) => ({
    kind: 'GUEST',
    label: INSTALMENT_LABELS[kind],
    cents: openCents,
    dueOn,
  }));
  if (portal && booking.source) {
    const label = `Auszahlung (${BOOKING_SOURCE_LABELS[booking.source]})`;
    asked.push({ kind: 'PAYOUT', label, cents: portal.openCents, dueOn: booking.checkOutDate });
  }
  const looseEnds = looseEndsOf(booking, today).map(({ kind, cents, from }) => ({
    kind,
    label: PAYMENT_KIND_LABELS[kind],
    cents,
    dueOn: from,
  }));
  const items = booking.status === 'PENDING' ? looseEnds : [...asked, ...looseEnds];
  return items.filter(({ cents }) => cents > 0);
}
