import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#domain/refusal';
import type { ModelName } from '../data/rows';
import { inBatches } from './in-batches';
import { withoutFailing } from './report-failure';
import { Transaction } from './transaction';

const PATIENCE_MS = 18_000;
/** What is stored must be answered in time, whatever hangs afterwards. */
const FOLLOW_UP_MS = 10_000;
const PASSING = ['None', 'ConditionalCheckFailed', 'TransactionConflict', 'ThrottlingError'];

function lostARace(error: unknown): boolean {
  const { name, CancellationReasons: reasons = [] } = error as {
    name?: string;
    CancellationReasons?: { Code?: string }[];
  };
  if (name === 'TransactionConflictException') return true;
  return (
    name === 'TransactionCanceledException' &&
    reasons.every(({ Code = 'None' }) => PASSING.includes(Code))
  );
}

async function followUp({ followUps }: Transaction): Promise<void> {
  if (followUps.length === 0) return;
  await Promise.race([
    Promise.all(followUps.map((step) => withoutFailing('After a commit', step))),
    sleep(FOLLOW_UP_MS, undefined, { ref: false }),
  ]);
}

/**
 * Runs `work` and commits what it wrote, starting over whenever another writer was faster. So
 * `work` must do nothing but read and write through `tx`, which is how mail is queued too.
 */
export async function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  const done = new Map<string, Promise<unknown>>();
  for (let attempt = 1; performance.now() < deadline; attempt++) {
    const tx = new Transaction(done);
    const result = await work(tx);
    try {
      await tx.commit();
      await followUp(tx);
      return result;
    } catch (error) {
      if (!lostARace(error)) throw error;
      await sleep(Math.random() * Math.min(20 * 2 ** attempt, 1000));
    }
  }
  throw new Refusal(
    'BUSY',
    'Gerade wird zu viel gleichzeitig gespeichert. Bitte versuchen Sie es noch einmal.',
  );
}

/** Deletes any number of rows, in as many transactions as that takes. */
export async function deleteRows(model: ModelName, ids: readonly string[]): Promise<void> {
  for (const batch of inBatches([...new Set(ids)], 100)) {
    await transact(async (tx) => {
      await tx.getAll(model, batch);
      for (const id of batch) await tx.delete(model, id);
    });
  }
}

/** Refuses an edit that was based on an older version than the stored one. */
export function requireVersion(
  stored: { version?: number | null },
  basedOn: number | null | undefined,
): void {
  if (basedOn == null || basedOn === (stored.version ?? 0)) return;
  throw new Refusal(
    'STALE',
    'Dieser Eintrag wurde inzwischen geändert. Bitte prüfen Sie den neuen Stand.',
  );
}
