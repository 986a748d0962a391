/** Behind all others, also where deletions have left gaps. */
export const nextDisplayOrder = (rows: readonly { displayOrder?: number | null }[]): number =>
  Math.max(rows.length, ...rows.map(({ displayOrder }) => (displayOrder ?? 0) + 1));
