const LARGEST_INT = 2 ** 31 - 1;

/** Whether every number in `value` fits a GraphQL Int. One that does not fails the whole answer. */
export function fitsInt(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= LARGEST_INT;
  return typeof value !== 'object' || value === null || Object.values(value).every(fitsInt);
}
