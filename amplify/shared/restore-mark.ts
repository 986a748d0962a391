import { Refusal } from '#domain/refusal';
import { UPKEEP } from '#domain/upkeep/upkeep';
import { getRow } from './tables';

/** Until a restore has made its last write, any record may be missing: nothing can be relied on. */
export const isRestoring = async (): Promise<boolean> =>
  Boolean(await getRow('Upkeep', UPKEEP.restore));

export async function requireRestored(): Promise<void> {
  if (!(await isRestoring())) return;
  throw new Refusal(
    'FAILED',
    'Die Daten werden gerade aus einer Sicherung wiederhergestellt. Bitte versuchen Sie es später noch einmal.',
  );
}

/** A schedule's work, which an unfinished restore leaves to a later run. */
export async function scheduled(work: () => Promise<unknown>): Promise<void> {
  if (!(await isRestoring())) await work();
}
