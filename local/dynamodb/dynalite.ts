import { createRequire } from 'node:module';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import type { AttributeValue } from '@aws-sdk/client-dynamodb';
import { AwsError } from '../aws/service';
import { DataFolderInUse } from '../start-error';
import type { IndexDescription, TableDescription } from '../templates/description';

// This file alone knows dynalite's internals, which is why its version is pinned.

export type Item = Record<string, AttributeValue>;
export type Write = { type: 'put'; key: string; value: unknown } | { type: 'del'; key: string };

type Done = (error?: unknown, result?: unknown) => void;
type Range = { gte: string; lt: string };

interface Level {
  open(): Promise<void>;
  close(): Promise<void>;
  clear(range: Range): Promise<void>;
  values(range: Range): AsyncIterable<unknown>;
  getMany(keys: string[]): Promise<unknown[]>;
  batch(writes: Write[], options: { sync: boolean }): Promise<void>;
  createValueStream(range: Range): Readable;
  _get(key: unknown, options: unknown): Promise<unknown>;
  _getSync(key: unknown, options: unknown): unknown;
}

interface Store {
  db: Level;
  getTable(name: string, done: Done): void;
  getItemDb(table: string): object;
  getIndexDb(type: string, table: string, index: string): object;
}

const require = createRequire(import.meta.url);
const db = require('dynalite/db') as {
  create(options: { path: string }): Store;
  createKey(item: Item, table: TableDescription): string;
  getIndexActions(
    indexes: IndexDescription[],
    before: undefined,
    after: Item,
    table: TableDescription,
  ): { puts: { key: string; item: Item }[] };
};
const validations = require('dynalite/validations') as {
  checkTypes(input: object, types: unknown): object;
  checkValidations(input: object, types: unknown, custom: unknown, store: Store): void;
};

export const TABLE_PREFIX = 'table~';
export const itemPrefix = (table: string) => `item-${table}~`;
export const indexPrefix = (table: string, index: string) => `index-global~${table}~${index}~`;
export const keyOf = db.createKey;
export const indexRowOf = (item: Item, index: IndexDescription, table: TableDescription) =>
  db.getIndexActions([index], undefined, item, table).puts[0];

const rangeOf = (prefix: string): Range => ({ gte: prefix, lt: `${prefix}\xff` });

function translate(error: unknown): unknown {
  const { body } = error as { body?: { __type: string; message?: string; Message?: string } };
  if (!body) return error;
  return new AwsError(body.__type.split('#')[1] ?? '', body.message ?? body.Message ?? '');
}

/** dynalite's validation and actions on one LevelDB, without its server. */
export class Dynalite {
  private constructor(
    private readonly store: Store,
    private readonly flushes: boolean,
  ) {}

  static async open(folder: string, flushes: boolean): Promise<Dynalite> {
    const store = db.create({ path: folder });
    await store.db.open().catch((error: Error) => {
      const locked = (error.cause as { code?: string } | undefined)?.code === 'LEVEL_LOCKED';
      throw locked ? new DataFolderInUse() : error;
    });
    // dynalite's own stream never closes its iterator, which leaks one with every query.
    store.db.createValueStream = (range) => Readable.from(store.db.values(range));
    // Handing a read to another thread takes longer than the read.
    store.db._get = async (key, options) => store.db._getSync(key, options);
    return new Dynalite(store, flushes);
  }

  /** Runs an action. What it would write is added to `writes` instead, for `commit`. */
  async run<T>(operation: string, input: object, writes: Write[] = []): Promise<T> {
    const name = operation.charAt(0).toLowerCase() + operation.slice(1);
    const { types, custom } = require(`dynalite/validations/${name}`) as Record<string, unknown>;
    const action = require(`dynalite/actions/${name}`) as (
      store: Store,
      input: object,
      done: Done,
    ) => void;
    try {
      const checked = validations.checkTypes(structuredClone(input), types);
      validations.checkValidations(checked, types, custom, this.store);
      return (await promisify(action)(this.buffering(writes), checked)) as T;
    } catch (error) {
      throw translate(error);
    }
  }

  /** Writes all or nothing, and only returns once it outlasts this process. */
  async commit(writes: Write[]): Promise<void> {
    // dynalite wraps the instance's own method, and its wrapper drops the options.
    const level = Object.getPrototypeOf(this.store.db) as Level;
    await level.batch.call(this.store.db, writes, { sync: this.flushes });
  }

  getMany<T>(keys: string[]): Promise<(T | undefined)[]> {
    return this.store.db.getMany(keys) as Promise<(T | undefined)[]>;
  }

  values<T>(prefix: string): AsyncIterable<T> {
    return this.store.db.values(rangeOf(prefix)) as AsyncIterable<T>;
  }

  clear(prefix: string): Promise<void> {
    return this.store.db.clear(rangeOf(prefix));
  }

  close(): Promise<void> {
    return this.store.db.close();
  }

  private buffering(writes: Write[]): Store {
    const { store } = this;
    const wrap = (real: object, prefix: string) => ({
      ...real,
      put(key: string, value: unknown, done: Done) {
        writes.push({ type: 'put', key: prefix + key, value });
        done();
      },
      del(key: string, done: Done) {
        writes.push({ type: 'del', key: prefix + key });
        done();
      },
    });
    return {
      ...store,
      getItemDb: (table) => wrap(store.getItemDb(table), itemPrefix(table)),
      getIndexDb: (type, table, index) =>
        wrap(store.getIndexDb(type, table, index), indexPrefix(table, index)),
    };
  }
}
