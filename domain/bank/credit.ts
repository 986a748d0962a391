import { nameWords } from '../contacts/same-person';
import type { Day } from '../days/day';
import type { Cents } from '../money/cents';

/** Money that a statement shows as having come in. */
export interface Credit {
  /** The day on which the bank booked it. */
  date: Day;
  cents: Cents;
  name: string;
  reference: string;
}

/** `ordinal` tells identical credits of one day apart: the first has 0, its double 1. */
export interface NumberedCredit extends Credit {
  ordinal: number;
}

export const joinLines = (texts: readonly string[]): string =>
  texts
    .flatMap((text) => text.split(/[\p{Cc}\u00A0]/u))
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');

/** Formats break lines elsewhere and spell umlauts differently, so only letters and digits count. */
const skeleton = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/ß/g, 'ss')
    .replace(/[^a-z\d]/g, '')
    .replace(/([aou])e+/g, '$1');

/** One format cuts a text short, and another adds to it. */
function overlap(a: string, b: string): boolean {
  const [one, other] = [skeleton(a), skeleton(b)];
  return one.includes(other) || other.includes(one);
}

const sorted = (name: string) => nameWords(name).sort().join('');

/** Whether nothing but their number tells two credits apart, in whichever format each came. */
const areAlike = (a: Credit, b: Credit): boolean =>
  a.date === b.date &&
  a.cents === b.cents &&
  (overlap(a.name, b.name) || sorted(a.name) === sorted(b.name)) &&
  overlap(a.reference, b.reference);

export const isSameCredit = (a: NumberedCredit, b: NumberedCredit): boolean =>
  a.ordinal === b.ordinal && areAlike(a, b);

const dayAndSum = ({ date, cents }: Credit) => `${date}/${cents}`;

/** Remembers credits so that finding those of the same day and sum needs no search. */
export class CreditIndex<Item extends Credit> {
  readonly #byDayAndSum = new Map<string, Item[]>();

  add(item: Item): void {
    this.#byDayAndSum.set(dayAndSum(item), [...this.near(item), item]);
  }

  near(credit: Credit): readonly Item[] {
    return this.#byDayAndSum.get(dayAndSum(credit)) ?? [];
  }
}

/** Counted in an order of their own, since one format lists the newest first and another the oldest. */
function numbered(credits: readonly Credit[]): NumberedCredit[] {
  const counted = credits.map((credit) => ({ ...credit, ordinal: 0 }));
  const words = ({ name, reference }: Credit) => `${skeleton(name)} ${skeleton(reference)}`;
  const earlier = new CreditIndex<NumberedCredit>();
  for (const credit of counted.toSorted((a, b) => words(a).localeCompare(words(b)))) {
    const alike = earlier.near(credit).filter((other) => areAlike(other, credit));
    credit.ordinal = Math.max(-1, ...alike.map(({ ordinal }) => ordinal)) + 1;
    earlier.add(credit);
  }
  return counted;
}

/** The credits of statements that may overlap, each once, in the order in which they were met. */
export function joinStatements(statements: readonly (readonly Credit[])[]): NumberedCredit[] {
  const seen = new CreditIndex<NumberedCredit>();
  return statements.flatMap((statement) => {
    const fresh = numbered(statement).filter(
      (credit) => !seen.near(credit).some((other) => isSameCredit(other, credit)),
    );
    for (const credit of fresh) seen.add(credit);
    return fresh;
  });
}
