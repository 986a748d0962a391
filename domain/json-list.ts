/** A JSON list field, as the table holds it (a list) or as the API gives it (its text). */
export function jsonList<Item>(value: unknown): Item[] {
  const list: unknown = typeof value === 'string' ? JSON.parse(value) : value;
  return Array.isArray(list) ? (list as Item[]) : [];
}
