import { nightsOf, type Day, type Stay } from '../days/day';
import { sum, toCents, type Cents } from '../money/cents';
import type { PublicSettings } from '../settings/public-settings';
import { agesOf, type Party } from '../stays/party';

export type ResortTaxRule = PublicSettings['resortTax'];

export function ratesOn(day: Day, rule: ResortTaxRule): { highRate: number; lowRate: number } {
  return rule.changes?.findLast(({ from }) => from <= day) ?? rule;
}

/** The rate per guest for the night that begins on `day`. */
export function resortTaxRate(day: Day, rule: ResortTaxRule): Cents {
  const date = day.slice(5);
  const [started, notOver] = [date >= rule.highFrom, date <= rule.highUntil];
  const isHigh = rule.highFrom <= rule.highUntil ? started && notOver : started || notOver;
  return toCents(ratesOn(day, rule)[isHigh ? 'highRate' : 'lowRate']);
}

export function taxedGuests(party: Party, rule: ResortTaxRule, exempt = 0): number {
  return Math.max(0, agesOf(party).filter((age) => age >= rule.fromAge).length - exempt);
}

export function resortTax(stay: Stay, party: Party, rule: ResortTaxRule, exempt = 0): Cents {
  const perGuest = sum(nightsOf(stay).map((night) => resortTaxRate(night, rule)));
  return perGuest * taxedGuests(party, rule, exempt);
}
