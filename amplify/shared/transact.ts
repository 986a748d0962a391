import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#domain/refusal';
import type { ModelName } from '../data/rows';
import { inBatches } from './in-batches';
import { Transaction } from './transaction';

const PATIENCE_MS = 18_000;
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

/**
 * Runs `work` and commits what it wrote, starting over whenever another writer was faster. So
 * `work` must do nothing but read and write through `tx`: send mail after it, not inside.
 */
export async function transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let attempt = 1; performance.now() < deadline; attempt++) {
    const tx = new Transaction();
    const result = await work(tx);
    try {
      await tx.commit();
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
    'Jemand anderes hat diesen Eintrag inzwischen geändert. Bitte prüfen Sie den neuen Stand.',
  );
}
