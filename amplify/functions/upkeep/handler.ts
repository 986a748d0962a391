import { reportFailure } from '../../shared/report-failure';
import { resolver, type ResolverEvent } from '../../shared/resolver';
import { isRestoring } from '../../shared/restore-mark';
import { checkOccupancy } from './check-occupancy';
import { settleUpkeep } from './settle-upkeep';

const operations = resolver({ settleUpkeep });

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  if ('fieldName' in event) return operations(event);
  // A deploy has no start that could say so, and meanwhile it takes no booking.
  if (await isRestoring()) return reportFailure('upkeep', 'A restore is unfinished: repeat it.');
  return checkOccupancy();
}
