import { BACKUP, BACKUP_PROBLEMS, isUnderWay, runAt } from '#domain/backup/backup';
import type { NewRow } from '../../data/rows';
import { deleteFiles, listFiles } from '../files';
import { getRow } from '../tables';
import type { Transaction } from '../transaction';
import { ARCHIVE_FILES, archiveKey } from './archive-keys';

export type Backup = NewRow<'Backup'>;

const NEVER: Backup = { id: BACKUP, state: 'NONE' };

export const currentBackup = async (): Promise<Backup> =>
  runAt((await getRow('Backup', BACKUP)) ?? NEVER, new Date());

export const openBackup = async (tx: Transaction): Promise<Backup> =>
  runAt((await tx.guard('Backup', BACKUP)) ?? NEVER, tx.now);

const holdsData = (backup: Backup) => isUnderWay(backup) || backup.state === 'READY';

/** Deletes every archive but the one that the record stands for. */
export async function sweepArchives(): Promise<void> {
  // In this order: a run is on record before its archive exists.
  const keys = await listFiles(ARCHIVE_FILES);
  const backup = await currentBackup();
  const kept = holdsData(backup) && archiveKey(backup.runId ?? '');
  await deleteFiles(keys.filter((key) => key !== kept));
}

/** Puts another run, or none, in the place of the present one, whose archive goes. */
export function replaceRun(
  tx: Transaction,
  { id, downloadedAt, reminderSkippedAt }: Backup,
  run: Pick<Backup, 'state' | 'runId' | 'problem'>,
): Backup {
  tx.afterCommit(sweepArchives);
  const reportedAt = tx.now.toISOString();
  return tx.put('Backup', { id, downloadedAt, reminderSkippedAt, reportedAt, ...run });
}

/** For the last transaction of an erasure: an archive begun before it still holds the guest. */
export async function withdrawBackup(tx: Transaction): Promise<void> {
  const backup = await openBackup(tx);
  if (holdsData(backup))
    replaceRun(tx, backup, { state: 'FAILED', problem: BACKUP_PROBLEMS.erased });
  else tx.afterCommit(sweepArchives);
}
