import { BACKUP, isBackupDue } from '#domain/backup/backup';
import { ALL } from '../../../data/rows';
import { getRow, queryRows } from '../../../shared/tables';
import type { Asking } from './asking';

export async function backupDue({ today }: Asking) {
  const [backup, [first]] = await Promise.all([
    getRow('Backup', BACKUP),
    queryRows('Contact', { index: 'byCreation', key: ['listKey', ALL], limit: 1 }),
  ]);
  return { isDue: isBackupDue(backup ?? {}, first?.createdAt, today) };
}
