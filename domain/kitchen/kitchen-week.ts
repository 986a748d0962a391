import { addDays, type Day } from '../days/day';
import { portionsOf, type Portion } from '../offers/kitchen-list';
import { isFood } from '../services/service-values';

export const KITCHEN_DAYS = 7;

interface PartyOrder extends Portion {
  taxClass: string;
  serviceDate?: Day | null;
  serviceTime?: string | null;
  dietNote?: string | null;
  notes?: string | null;
}

interface Party {
  bookingId: string;
  guest: string;
  orders: readonly PartyOrder[];
}

/** What one party gets at one time. */
export interface Serving {
  bookingId: string;
  guest: string;
  time: string;
  portions: Portion[];
  dietNotes: string[];
  notes: string[];
}

const distinct = (texts: readonly (string | null | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => text || [])),
];

function servingsOf({ bookingId, guest, orders }: Party, chosen: readonly PartyOrder[]): Serving[] {
  return [...new Set(chosen.map(({ serviceTime }) => serviceTime ?? ''))].map((time) => {
    const served = chosen.filter(({ serviceTime }) => (serviceTime ?? '') === time);
    return {
      ...{ bookingId, guest, time },
      portions: portionsOf(served),
      // An allergy that was named with one order holds for all the party's meals.
      dietNotes: served.some(isFood) ? distinct(orders.map(({ dietNote }) => dietNote)) : [],
      notes: distinct(served.map(({ notes }) => notes)),
    };
  });
}

/** The week from `first` on. Food that is ordered for no particular day stands apart from the totals. */
export function kitchenWeek(parties: readonly Party[], first: Day) {
  const days = Array.from({ length: KITCHEN_DAYS }, (_, index) => addDays(first, index));
  const servings = (isMeant: (order: PartyOrder) => boolean) =>
    parties
      .flatMap((party) => servingsOf(party, party.orders.filter(isMeant)))
      .sort((a, b) => (a.time || '24:00').localeCompare(b.time || '24:00'));
  const dated = parties
    .flatMap(({ orders }) => orders)
    .filter(({ serviceDate }) => serviceDate && days.includes(serviceDate));
  return {
    days: days.map((day) => ({
      day,
      servings: servings(({ serviceDate }) => serviceDate === day),
    })),
    undated: servings((order) => !order.serviceDate && isFood(order)),
    shopping: portionsOf(dated.filter(isFood)),
    other: portionsOf(dated.filter((order) => !isFood(order))),
  };
}

export type KitchenWeek = ReturnType<typeof kitchenWeek>;
