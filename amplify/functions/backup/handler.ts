import type { Context } from 'aws-lambda';
import { sweepArchives } from '../../shared/backup/backup-run';
import { scheduled } from '../../shared/restore-mark';
import { packBackup } from './pack-backup';

/** The schedule's event names no run. */
export const handler = (event: { runId?: string } | null, context: Context): Promise<void> =>
  event?.runId
    ? packBackup(event.runId, context.getRemainingTimeInMillis())
    : scheduled(sweepArchives);
