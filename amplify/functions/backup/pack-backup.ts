import { setTimeout as sleep } from 'node:timers/promises';
import { BACKUP_PROBLEMS, type BackupState } from '#domain/backup/backup';
import { archiveKey } from '../../shared/backup/archive-keys';
import { archiveOf, NeverQuiet } from '../../shared/backup/archive-of';
import { openBackup, sweepArchives, type Backup } from '../../shared/backup/backup-run';
import { environment } from '../../shared/environment';
import { bucketName, putStream } from '../../shared/files';
import { reportFailure } from '../../shared/report-failure';
import { transact } from '../../shared/transact';

const REPORT_MS = 2000;
/** Kept from Lambda's time, to take the parts back and say what happened. */
const RESERVE_MS = 45_000;
const CLIENT = {
  maxAttempts: 5,
  requestHandler: { connectionTimeout: 5000, socketTimeout: 20_000 },
};

/** Moves the run on from a state. False where it has been withdrawn, replaced or given up. */
const advance = (runId: string, from: BackupState, changes: Partial<Backup>) =>
  transact(async (tx) => {
    const backup = await openBackup(tx);
    if (backup.runId !== runId || backup.state !== from) return false;
    tx.put('Backup', { ...backup, ...changes, reportedAt: tx.now.toISOString() });
    return true;
  });

/** Reports until `end`, and brings that about when the run is no longer wanted. */
async function keepReporting(runId: string, progress: { percent: number }, end: AbortController) {
  while (await sleep(REPORT_MS, true, { signal: end.signal }).catch(() => false)) {
    // A report that fails is made up for by the next.
    const isWanted = await advance(runId, 'RUNNING', { percent: progress.percent }).catch(
      () => true,
    );
    if (!isWanted) end.abort();
  }
}

async function pack(runId: string, timeLeftMs: number): Promise<Partial<Backup>> {
  const end = new AbortController();
  const deadline = AbortSignal.timeout(timeLeftMs - RESERVE_MS);
  const { stream, progress } = archiveOf(
    { client: CLIENT, tableSuffix: environment('TABLE_SUFFIX'), bucketName: bucketName() },
    AbortSignal.any([end.signal, deadline]),
  );
  const reporting = keepReporting(runId, progress, end);
  try {
    const bytes = await putStream(archiveKey(runId), stream, 'application/gzip');
    return { state: 'READY', percent: 100, bytes };
  } catch (error) {
    if (error instanceof NeverQuiet) return { state: 'FAILED', problem: BACKUP_PROBLEMS.restless };
    if (!end.signal.aborted) reportFailure('packBackup', error);
    return { state: 'FAILED', problem: BACKUP_PROBLEMS[deadline.aborted ? 'tooSlow' : 'failed'] };
  } finally {
    end.abort();
    await reporting;
  }
}

/** Streams the archive into the bucket, so that its size takes no memory. */
export async function packBackup(runId: string, timeLeftMs: number): Promise<void> {
  // Lambda may deliver an event twice.
  if (await advance(runId, 'WAITING', { state: 'RUNNING', percent: 0 }))
    await advance(runId, 'RUNNING', await pack(runId, timeLeftMs));
  // A run that was withdrawn in its last second has stored its archive all the same.
  await sweepArchives();
}
