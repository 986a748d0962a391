import { randomUUID } from 'node:crypto';
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { archiveFilename, BACKUP_PROBLEMS, isUnderWay } from '#domain/backup/backup';
import { Refusal } from '#domain/refusal';
import { archiveKey } from '../../shared/backup/archive-keys';
import { currentBackup, openBackup, replaceRun } from '../../shared/backup/backup-run';
import { environment } from '../../shared/environment';
import { downloadAddress } from '../../shared/files';
import type { Operation } from '../../shared/resolver';
import { TIME_OUTS } from '../../shared/time-outs';
import { transact } from '../../shared/transact';

/** A phone that loses its connection resumes the download at the same address. */
const ADDRESS_SECONDS = 60 * 60;

const lambda = new LambdaClient({
  requestHandler: { requestTimeout: TIME_OUTS.fileMs, throwOnRequestTimeout: true },
});

/** Packing takes minutes, and AppSync waits for 30 seconds. */
async function handOver(runId: string): Promise<void> {
  const invocation = new InvokeCommand({
    FunctionName: environment('BACKUP_FUNCTION'),
    InvocationType: 'Event',
    Payload: JSON.stringify({ runId }),
  });
  try {
    await lambda.send(invocation);
  } catch (error) {
    await transact(async (tx) => {
      const backup = await openBackup(tx);
      if (backup.runId === runId && backup.state === 'WAITING')
        replaceRun(tx, backup, { state: 'FAILED', problem: BACKUP_PROBLEMS.failed });
    });
    throw error;
  }
}

export const getBackupStatus: Operation<'getBackupStatus'> = currentBackup;

export const startBackup: Operation<'startBackup'> = async () => {
  const runId = randomUUID();
  const started = await transact(async (tx) => {
    const backup = await openBackup(tx);
    return isUnderWay(backup) ? backup : replaceRun(tx, backup, { state: 'WAITING', runId });
  });
  if (started.runId === runId) await handOver(runId);
  return started;
};

export const discardBackup: Operation<'discardBackup'> = () =>
  transact(async (tx) => replaceRun(tx, await openBackup(tx), { state: 'NONE' }));

export const skipBackupReminder: Operation<'skipBackupReminder'> = () =>
  transact(async (tx) =>
    tx.put('Backup', { ...(await openBackup(tx)), reminderSkippedAt: tx.now.toISOString() }),
  );

export const downloadBackup: Operation<'downloadBackup'> = () =>
  transact(async (tx) => {
    const backup = await openBackup(tx);
    const { state, runId, reportedAt } = backup;
    if (state !== 'READY' || !runId || !reportedAt) {
      throw new Refusal(
        'EXPIRED',
        'Es liegt keine fertige Sicherung bereit. Bitte erstellen Sie eine neue.',
      );
    }
    tx.put('Backup', { ...backup, downloadedAt: tx.now.toISOString() });
    return downloadAddress(archiveKey(runId), archiveFilename(reportedAt), ADDRESS_SECONDS);
  });
