/** Who travels. Ages are those at arrival; a guest with no stated age is an adult. */
export interface Party {
  guests: number;
  childAges: readonly number[];
}

/** Whom a price is for until a visitor says otherwise. */
export const USUAL_GUESTS = 2;

/** One age per guest, oldest first. */
export function agesOf({ guests, childAges }: Party): number[] {
  const adults = Array<number>(Math.max(0, guests - childAges.length)).fill(Infinity);
  return [...adults, ...[...childAges].sort((a, b) => b - a)];
}
