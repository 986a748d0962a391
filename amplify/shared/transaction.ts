import { setTimeout as sleep } from 'node:timers/promises';
import { TransactWriteCommand, type TransactWriteCommandInput } from '@aws-sdk/lib-dynamodb';
import type { ModelName, NewRow, Row } from '../data/rows';
import { hideSecrets } from './hide-secrets';
import { documents, getRow, getRows, tableName } from './tables';

type Item = Record<string, unknown>;
type Write = NonNullable<TransactWriteCommandInput['TransactItems']>[number];

interface Tracked {
  model: ModelName;
  id: string;
  /** As read; undefined where there was none, or where it was never read. */
  stored: Item | undefined;
  current: Item | undefined;
  intent?: 'put' | 'delete' | 'guard';
}

/** Every write stamps a new `revision`, so an equal one proves that nobody wrote in between. */
function unchangedCondition({ stored }: Tracked) {
  if (!stored) return { ConditionExpression: 'attribute_not_exists(id)' };
  if (stored.revision === undefined) {
    return { ConditionExpression: 'attribute_exists(id) AND attribute_not_exists(revision)' };
  }
  return {
    ConditionExpression: 'revision = :revision',
    ExpressionAttributeValues: { ':revision': stored.revision },
  };
}

function writeOf(row: Tracked): Write[] {
  const target = { TableName: tableName(row.model), ...unchangedCondition(row) };
  if (row.intent === 'put') return [{ Put: { ...target, Item: row.current } }];
  if (row.intent === 'delete') return [{ Delete: { ...target, Key: { id: row.id } } }];
  return row.intent ? [{ ConditionCheck: { ...target, Key: { id: row.id } } }] : [];
}

const IN_PROGRESS = { tries: 5, pauseMs: 1000 };

/** The token makes a repeat after a time-out harmless. It is refused while the first still runs. */
async function writeOnce(TransactItems: Write[]): Promise<void> {
  const input = { TransactItems, ClientRequestToken: crypto.randomUUID() };
  for (let tries = 1; ; tries++) {
    try {
      await documents.send(new TransactWriteCommand(input));
      return;
    } catch (error) {
      const stillRuns = (error as Error).name === 'TransactionInProgressException';
      if (!stillRuns || tries === IN_PROGRESS.tries) throw error;
      await sleep(IN_PROGRESS.pauseMs);
    }
  }
}

/**
 * Collects consistent reads and the writes that rest on them. The writes happen together, and only
 * if each of their rows is still as it was read. Reads see this transaction's own writes.
 */
export class Transaction {
  readonly now = new Date();
  readonly followUps: (() => Promise<void>)[] = [];
  readonly #rows = new Map<string, Tracked>();
  readonly #done: Map<string, Promise<unknown>>;

  /** `done` is shared by all runs of the same work. */
  constructor(done = new Map<string, Promise<unknown>>()) {
    this.#done = done;
  }

  #track(model: ModelName, id: string, stored?: Item): Tracked {
    const key = `${model}/${id}`;
    const row = this.#rows.get(key) ?? { model, id, stored, current: stored };
    this.#rows.set(key, row);
    return row;
  }

  async get<Model extends ModelName>(model: Model, id: string): Promise<Row<Model> | undefined> {
    const row = this.#rows.get(`${model}/${id}`) ?? this.#track(model, id, await getRow(model, id));
    return row.current as Row<Model> | undefined;
  }

  /** The rows that exist, in the order of `ids`. */
  async getAll<Model extends ModelName>(
    model: Model,
    ids: readonly string[],
  ): Promise<Row<Model>[]> {
    const unread = ids.filter((id) => !this.#rows.has(`${model}/${id}`));
    for (const item of (await getRows(model, unread)) as Item[]) {
      this.#track(model, String(item.id), item);
    }
    return ids.flatMap((id) => (this.#track(model, id).current as Row<Model> | undefined) ?? []);
  }

  /** Stores the whole row. One that was not read here must be new. */
  put<Model extends ModelName>(model: Model, values: NewRow<Model>): Row<Model> {
    const row = this.#track(model, values.id);
    const time = this.now.toISOString();
    // An index key may be absent, but never null.
    const present = Object.entries(values).filter(([, value]) => value != null);
    row.intent = 'put';
    row.current = {
      createdAt: row.stored?.createdAt ?? time,
      ...Object.fromEntries(present),
      __typename: model,
      updatedAt: time,
      revision: crypto.randomUUID(),
    };
    return row.current as Row<Model>;
  }

  async delete(model: ModelName, id: string): Promise<void> {
    await this.get(model, id);
    Object.assign(this.#track(model, id), { intent: 'delete', current: undefined });
  }

  /** Makes the transaction depend on a row that it reads but does not write. */
  async guard<Model extends ModelName>(model: Model, id: string): Promise<Row<Model> | undefined> {
    const row = await this.get(model, id);
    this.#track(model, id).intent ??= 'guard';
    return row;
  }

  /** For a step outside the transaction that must not be repeated when the work starts over. */
  once<T>(key: string, step: () => Promise<T>): Promise<T> {
    const result = this.#done.get(key) ?? step();
    this.#done.set(key, result);
    return result as Promise<T>;
  }

  /** Runs once the writes are stored. It may never run, so it must not be the only way. */
  afterCommit(step: () => Promise<void>): void {
    this.followUps.push(step);
  }

  async commit(): Promise<void> {
    const rows = [...this.#rows.values()];
    await hideSecrets(rows);
    const TransactItems = rows.flatMap(writeOf);
    if (TransactItems.length > 0) await writeOnce(TransactItems);
  }
}
