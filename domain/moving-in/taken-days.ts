import { overlaps, yearsOf, type Span } from '../availability/day-parts';
import type { KnownPeriod } from './on-record';

const MOST_NAMED = 3;

/** Kept by year, so that checking a row costs the same however long the file is. */
export class TakenDays {
  readonly #byYear = new Map<string, KnownPeriod[]>();

  constructor(periods: readonly KnownPeriod[]) {
    for (const period of periods) this.add(period);
  }

  add(period: KnownPeriod): void {
    for (const year of yearsOf(period)) {
      this.#byYear.set(year, [...(this.#byYear.get(year) ?? []), period]);
    }
  }

  /** What holds any part of `span`, in words. */
  within(span: Span, exceptOwners: readonly string[]): string[] {
    const periods = yearsOf(span)
      .flatMap((year) => this.#byYear.get(year) ?? [])
      .filter((period) => overlaps(period, span) && !exceptOwners.includes(period.ownerId));
    return [...new Set(periods.map(({ description }) => description))].slice(0, MOST_NAMED);
  }
}
