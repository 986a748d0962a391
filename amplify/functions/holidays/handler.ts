import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { chooseHolidayRegion, correctSchoolHoliday } from './edit';
import { refreshChosenRegions } from './refresh';

const operations = resolver({ chooseHolidayRegion, correctSchoolHoliday });

/** An event without a field name comes from the schedule. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(refreshChosenRegions);
}
