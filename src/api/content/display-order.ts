import { byOrderThenAge } from '#domain/display-order';

interface Ordered {
  isActive?: boolean | null;
  displayOrder?: number | null;
  createdAt: string;
}

/** The records that the hosts have not hidden, in their order, then the oldest first. */
export function shownInOrder<T extends Ordered>(records: readonly T[]): T[] {
  return records.filter(({ isActive }) => isActive !== false).sort(byOrderThenAge);
}
