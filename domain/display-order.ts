interface Placed {
  displayOrder?: number | null;
}

const byPlace = (a: Placed, b: Placed) => (a.displayOrder ?? 0) - (b.displayOrder ?? 0);

export const byOrderThenAge = (a: Placed & { createdAt: string }, b: typeof a): number =>
  byPlace(a, b) || a.createdAt.localeCompare(b.createdAt);

export const byOrderThenName = (a: Placed & { name: string }, b: typeof a): number =>
  byPlace(a, b) || a.name.localeCompare(b.name, 'de');

/** Behind all others, also where deletions have left gaps. */
export const nextDisplayOrder = (rows: readonly Placed[]): number =>
  Math.max(rows.length, ...rows.map(({ displayOrder }) => (displayOrder ?? 0) + 1));
