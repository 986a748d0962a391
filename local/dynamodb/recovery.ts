import { AwsError } from '../aws/service';
import type { TableDescription } from '../templates/description';
import { itemPrefix, keyOf, TABLE_PREFIX, type Dynalite, type Item, type Write } from './dynalite';

export interface RestoreInput {
  SourceTableName: string;
  TargetTableName: string;
  /** Seconds. */
  RestoreDateTime: number;
}

type Copy = TableDescription & { RestoreSummary?: object };

const KEPT_MS = 35 * 24 * 60 * 60_000;

/**
 * Point-in-time recovery, into tables without indexes. What each write replaced is only in memory,
 * so the data folder keeps nothing erased, and recovery reaches back no further than the start.
 */
export class Recovery {
  private replaced: { at: number; key: string; item: Item | undefined }[] = [];
  private since = Date.now();

  constructor(
    private readonly store: Dynalite,
    private readonly tables: TableDescription[],
  ) {}

  /** Call it before the writes are committed. */
  async note(writes: Write[]): Promise<void> {
    const keys = writes.map(({ key }) => key).filter((key) => key.startsWith('item-'));
    const items = await this.store.getMany<Item>(keys);
    const at = Date.now();
    this.replaced.push(...keys.map((key, index) => ({ at, key, item: items[index] })));
    // A test may have set the clock back.
    this.since = Math.min(this.since, at);
  }

  /** Drops what is too old, or everything. */
  forget(before = Date.now() - KEPT_MS): void {
    this.replaced = this.replaced.filter(({ at }) => at >= before);
    this.since = Math.min(Math.max(this.since, before), Date.now());
  }

  async copies(): Promise<string[]> {
    const names: string[] = [];
    for await (const table of this.store.values<Copy>(TABLE_PREFIX))
      if (table.RestoreSummary) names.push(table.TableName);
    return names;
  }

  async restore({ SourceTableName, TargetTableName, RestoreDateTime }: RestoreInput) {
    const source = this.tables.find(({ TableName }) => TableName === SourceTableName);
    if (!source) throw new AwsError('TableNotFoundException', `No table ${SourceTableName}.`);
    const [taken] = await this.store.getMany([TABLE_PREFIX + TargetTableName]);
    if (taken) throw new AwsError('TableAlreadyExistsException', `${TargetTableName} exists.`);
    const time = RestoreDateTime * 1000;
    if (!(time >= this.since && time <= Date.now()))
      throw new AwsError('InvalidRestoreTimeException', 'That time cannot be restored.');

    const prefix = itemPrefix(SourceTableName);
    const items = new Map<string, Item | undefined>();
    for await (const item of this.store.values<Item>(prefix))
      items.set(prefix + keyOf(item, source), item);
    const later = this.replaced.filter(({ at, key }) => at > time && key.startsWith(prefix));
    for (const { key, item } of later.reverse()) items.set(key, item);

    const table = {
      ...source,
      TableName: TargetTableName,
      TableStatus: 'ACTIVE',
      GlobalSecondaryIndexes: undefined,
      RestoreSummary: { RestoreDateTime, RestoreInProgress: false },
    };
    await this.store.commit([
      { type: 'put', key: TABLE_PREFIX + TargetTableName, value: table },
      ...[...items].flatMap(([key, value]): Write[] =>
        value
          ? [{ type: 'put', key: key.replace(prefix, itemPrefix(TargetTableName)), value }]
          : [],
      ),
    ]);
    return { TableDescription: table };
  }

  async remove({ TableName }: { TableName: string }) {
    if (!(await this.copies()).includes(TableName))
      throw new AwsError('ValidationException', `${TableName} is protected from deletion.`);
    await this.store.clear(itemPrefix(TableName));
    await this.store.commit([{ type: 'del', key: TABLE_PREFIX + TableName }]);
    return {};
  }
}
