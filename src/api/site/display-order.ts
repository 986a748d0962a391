interface Ordered {
  isActive?: boolean | null;
  displayOrder?: number | null;
  createdAt: string;
}

/** The records that the hosts have not hidden, in their order, then the oldest first. */
export function shownInOrder<T extends Ordered>(records: readonly T[]): T[] {
  return records
    .filter(({ isActive }) => isActive !== false)
    .sort(
      (a, b) =>
        (a.displayOrder ?? 0) - (b.displayOrder ?? 0) || a.createdAt.localeCompare(b.createdAt),
    );
}
