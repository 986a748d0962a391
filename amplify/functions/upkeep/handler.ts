import { reportFailure, withoutFailing } from '../../shared/report-failure';
import { resolver, type ResolverEvent } from '../../shared/resolver';
import { isRestoring } from '../../shared/restore-mark';
import {
  discardBackup,
  downloadBackup,
  getBackupStatus,
  skipBackupReminder,
  startBackup,
} from './backups';
import { checkOccupancy } from './check-occupancy';
import { indexOlderBookings } from './index-older-bookings';
import { settleUpkeep } from './settle-upkeep';

const operations = resolver({
  settleUpkeep,
  getBackupStatus,
  startBackup,
  discardBackup,
  downloadBackup,
  skipBackupReminder,
});

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  if ('fieldName' in event) return operations(event);
  // A deploy has no start that could say so, and meanwhile it takes no booking.
  if (await isRestoring()) return reportFailure('upkeep', 'A restore is unfinished: repeat it.');
  await withoutFailing('indexOlderBookings', indexOlderBookings);
  return checkOccupancy();
}
