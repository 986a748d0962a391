import { UPKEEP } from '#domain/upkeep/upkeep';
import type { Row } from '../data/rows';
import { environment } from './environment';
import { isRestoring } from './restore-mark';
import { allRows } from './tables';
import { transact } from './transact';
import type { Transaction } from './transaction';

// Stored among half of the records, a message would be overwritten or join no contact.

const ownName = () => environment('AWS_LAMBDA_FUNCTION_NAME');

/** Puts `payload` aside while a restore is unfinished, once per `id`. Says whether it did. */
export async function parkDuringRestore(
  id: string,
  payload: object,
  admit?: (tx: Transaction) => Promise<void>,
): Promise<boolean> {
  if (!(await isRestoring())) return false;
  return transact(async (tx) => {
    // Guarded, so that nothing is parked after the restore has ended and looked for parked work.
    if (!(await tx.guard('Upkeep', UPKEEP.restore))) return false;
    if (await tx.get('ParkedWork', id)) return true;
    await admit?.(tx);
    tx.put('ParkedWork', { id, functionName: ownName(), payload: JSON.stringify(payload) });
    return true;
  });
}

/** What this function has parked, in the order of arrival. */
export async function parkedWork(): Promise<Row<'ParkedWork'>[]> {
  return (await allRows('ParkedWork'))
    .filter(({ functionName }) => functionName === ownName())
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}
