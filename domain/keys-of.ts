/** The values of an enumeration, from the table of its labels. */
export function keysOf<T extends Record<string, unknown>>(labels: T): (keyof T & string)[] {
  return Object.keys(labels);
}
