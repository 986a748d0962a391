import { isDeepStrictEqual } from 'node:util';
import { StartError } from '../start-error';
import type { IndexDescription, TableDescription } from '../templates/description';
import {
  indexPrefix,
  indexRowOf,
  itemPrefix,
  TABLE_PREFIX,
  type Dynalite,
  type Item,
  type Write,
} from './dynalite';

const missingFrom = (others: IndexDescription[], indexes: IndexDescription[]) =>
  indexes.filter((index) => !others.some((other) => isDeepStrictEqual(other, index)));

async function migrate(store: Dynalite, table: TableDescription, stored?: TableDescription) {
  const name = table.TableName;
  if (stored && !isDeepStrictEqual(stored.KeySchema, table.KeySchema)) {
    throw new StartError(
      `The primary key of ${name} has changed, which on AWS would delete its records.`,
    );
  }
  const writes: Write[] = [
    { type: 'put', key: TABLE_PREFIX + name, value: { ...table, TableStatus: 'ACTIVE' } },
  ];
  if (!stored) return writes;

  const added = missingFrom(
    stored.GlobalSecondaryIndexes ?? [],
    table.GlobalSecondaryIndexes ?? [],
  );
  for (const index of added) {
    const prefix = indexPrefix(name, index.IndexName);
    // An earlier index of this name may have left rows behind.
    await store.clear(prefix);
    for await (const item of store.values<Item>(itemPrefix(name))) {
      const row = indexRowOf(item, index, table);
      if (row) writes.push({ type: 'put', key: prefix + row.key, value: row.item });
    }
  }
  return writes;
}

/** Creates missing tables and fills new indexes, in one write. No record is touched. */
export async function migrateTables(store: Dynalite, tables: TableDescription[]): Promise<void> {
  const stored = new Map<string, TableDescription>();
  for await (const table of store.values<TableDescription>(TABLE_PREFIX)) {
    stored.set(table.TableName, table);
  }
  const writes = await Promise.all(
    tables.map((table) => migrate(store, table, stored.get(table.TableName))),
  );
  await store.commit(writes.flat());
}
