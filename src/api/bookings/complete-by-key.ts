/**
 * Exactly the rows that their parent names. An index may lag behind a write, so what it lacks is
 * read by key, and what it still lists after a delete is left out.
 */
export async function completeByKey<Row extends { id: string }>(
  ids: readonly string[],
  indexed: readonly Row[],
  get: (id: string) => Promise<Row | null>,
): Promise<Row[]> {
  const byId = new Map(indexed.map((row) => [row.id, row]));
  const rows = await Promise.all(ids.map(async (id) => byId.get(id) ?? get(id)));
  return rows.filter((row) => row !== null);
}
