import { isDeepStrictEqual } from 'node:util';
import { AwsError, unsupported } from '../aws/service';
import type { TableDescription } from '../templates/description';
import { Dynalite, itemPrefix, type Item, type Write } from './dynalite';
import { refuseEmptyQueryKeys } from './empty-keys';
import { migrateTables } from './migrate-tables';
import { Recovery, type RestoreInput } from './recovery';
import { partsOf, WritePlanner, type ItemInput, type TransactItem } from './transactions';

interface TransactInput {
  TransactItems?: TransactItem[];
  ClientRequestToken?: string;
}

const READS = /^(GetItem|BatchGetItem|Query|Scan|DescribeTable)$/;
const WRITES = /^(PutItem|UpdateItem|DeleteItem|BatchWriteItem)$/;
const TOKEN_LIFETIME_MS = 10 * 60_000;

/** DynamoDB. Writes take turns, and each reaches the disk whole, with its index rows, or not at all. */
export class Database {
  private readonly planner: WritePlanner;
  private readonly recovery: Recovery;
  private readonly tokens = new Map<string, { items: unknown; expiresAt: number }>();
  private lastTurn: Promise<unknown> = Promise.resolve();
  private heldIndexWrites?: Write[];

  private constructor(
    private readonly store: Dynalite,
    readonly tables: TableDescription[],
  ) {
    this.planner = new WritePlanner(store, tables);
    this.recovery = new Recovery(store, tables);
  }

  static async open(folder: string, tables: TableDescription[], flushes = true): Promise<Database> {
    const store = await Dynalite.open(folder, flushes);
    await migrateTables(store, tables).catch(async (error: unknown) => {
      await store.close();
      throw error;
    });
    return new Database(store, tables);
  }

  async call<T = object>(operation: string, input: object): Promise<T> {
    return (await this.dispatch(operation, input)) as T;
  }

  /** While on, indexes miss new writes, as they do on AWS for a moment. Off lets them catch up. */
  lagIndexes(on: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (!on && this.heldIndexWrites) await this.store.commit(this.heldIndexWrites);
      this.heldIndexWrites = on ? (this.heldIndexWrites ?? []) : undefined;
    });
  }

  /** Deletes the items whose time to live has passed. */
  removeExpired(): Promise<void> {
    this.recovery.forget();
    return this.write(async (writes) => {
      for (const { TableName, KeySchema, TimeToLiveSpecification: ttl } of this.tables) {
        if (!ttl?.Enabled) continue;
        for await (const item of this.store.values<Item>(itemPrefix(TableName))) {
          if (!(Number(item[ttl.AttributeName]?.N) * 1000 < Date.now())) continue;
          const Key = Object.fromEntries(
            KeySchema.map(({ AttributeName: name }) => [name, item[name]]),
          );
          await this.store.run('DeleteItem', { TableName, Key }, writes);
        }
      }
    });
  }

  /** Empties every table. */
  clear(): Promise<void> {
    return this.inTurn(async () => {
      this.heldIndexWrites = undefined;
      this.recovery.forget(Infinity);
      for (const prefix of ['item-', 'index-']) await this.store.clear(prefix);
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => this.store.close());
  }

  private async dispatch(operation: string, input: object): Promise<unknown> {
    if (operation === 'Query') refuseEmptyQueryKeys(input);
    if (READS.test(operation)) return this.store.run(operation, input);
    if (WRITES.test(operation)) {
      return this.write((writes) => this.planner.item(operation, input as ItemInput, writes));
    }
    if (operation === 'TransactWriteItems')
      return this.write((writes) => this.transact(input, writes));
    if (operation === 'TransactGetItems') return this.inTurn(() => this.readTogether(input));
    if (operation === 'ListTables') {
      const names = this.tables.map(({ TableName }) => TableName);
      return { TableNames: [...names, ...(await this.recovery.copies())].sort() };
    }
    if (operation === 'RestoreTableToPointInTime')
      return this.inTurn(() => this.recovery.restore(input as RestoreInput));
    if (operation === 'DeleteTable')
      return this.inTurn(() => this.recovery.remove(input as ItemInput));
    throw unsupported(`DynamoDB's ${operation}`);
  }

  private async transact(
    { TransactItems: items, ClientRequestToken: token }: TransactInput,
    writes: Write[],
  ) {
    for (const [old, { expiresAt }] of this.tokens) {
      if (expiresAt > Date.now()) break;
      this.tokens.delete(old);
    }
    const earlier = token && this.tokens.get(token);
    if (!earlier) {
      await this.planner.transaction(items, writes);
      if (token) this.tokens.set(token, { items, expiresAt: Date.now() + TOKEN_LIFETIME_MS });
    } else if (!isDeepStrictEqual(earlier.items, items)) {
      throw new AwsError(
        'IdempotentParameterMismatchException',
        'The token belongs to another request.',
      );
    }
    return {};
  }

  private async readTogether({ TransactItems }: TransactInput) {
    const reads = partsOf(TransactItems).map(([, input]) => this.store.run('GetItem', input));
    return { Responses: await Promise.all(reads) };
  }

  private write<T>(plan: (writes: Write[]) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const writes: Write[] = [];
      const result = await plan(writes);
      const isHeld = ({ key }: Write) => Boolean(this.heldIndexWrites) && key.startsWith('index-');
      this.heldIndexWrites?.push(...writes.filter(isHeld));
      await this.recovery.note(writes);
      await this.store.commit(writes.filter((write) => !isHeld(write)));
      return result;
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.lastTurn.then(work);
    this.lastTurn = Promise.allSettled([result]);
    return result;
  }
}
