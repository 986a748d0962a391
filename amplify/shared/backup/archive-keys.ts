import type { Needs } from '../../infrastructure/app-function';
import { PASSING_FILES } from '../../storage/prefixes';

export const ARCHIVE_FILES = `${PASSING_FILES}backups/`;

export const archiveKey = (runId: string): string => `${ARCHIVE_FILES}${runId}`;

/** For whoever begins, ends or withdraws a run. */
export const BACKUP_NEEDS: Needs = { writes: ['Backup'], writesFiles: [ARCHIVE_FILES] };
