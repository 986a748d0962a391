import type { Day } from '../days/day';
import { formatDay } from '../days/format-day';
import { sum } from '../money/cents';
import { Refusal } from '../refusal';

interface Ordered {
  serviceItemId: string;
  serviceDate?: Day | null;
  quantity: number;
}

/** How many of a service are ordered for that day; with null, for no particular day. */
export function orderedOn(
  orders: readonly Ordered[],
  itemId: string | null,
  day: Day | null,
): number {
  return sum(
    orders
      .filter(
        ({ serviceItemId, serviceDate }) =>
          serviceItemId === itemId && (serviceDate ?? null) === day,
      )
      .map(({ quantity }) => quantity),
  );
}

interface Wish {
  serviceItemId: string;
  quantity: number;
  shownQuantity?: number | null;
  inAddition?: boolean | null;
}

/** Refuses a guest's order that would replace one they have not seen, or repeat one of the hosts'. */
export function refuseConflict(
  { serviceItemId, quantity, shownQuantity, inAddition }: Wish,
  day: Day,
  ownQuantity: number,
  others: readonly Ordered[],
): void {
  if (shownQuantity != null && shownQuantity !== ownQuantity) {
    throw new Refusal(
      'STALE',
      `Die Bestellung für den ${formatDay(day)} wurde inzwischen geändert, vielleicht auf einem anderen Gerät: Bestellt ist jetzt ${ownQuantity} ×. Ihre Änderung ist nicht gespeichert; bitte prüfen Sie den neuen Stand.`,
    );
  }
  if (quantity <= ownQuantity) return;
  const entered = orderedOn(others, serviceItemId, day);
  if (entered > 0) {
    throw new Refusal(
      'DUPLICATE',
      `Für den ${formatDay(day)} haben wir das schon ${entered} × für Sie eingetragen. Ihre Bestellung ist nicht gespeichert. Wenn Sie mehr möchten, sprechen Sie uns bitte an.`,
    );
  }
  const undated = orderedOn(others, serviceItemId, null);
  if (undated > 0 && !inAddition) {
    throw new Refusal(
      'DUPLICATE',
      `Für Ihren Aufenthalt haben wir das schon ${undated} × eingetragen. Bitte bestätigen Sie, dass Sie es zusätzlich bestellen möchten.`,
    );
  }
}
