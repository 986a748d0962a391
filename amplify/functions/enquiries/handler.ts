import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { takeParkedEnquiries } from './parked-enquiries';
import { submitEnquiry } from './submit-enquiry';

const operations = resolver({ submitEnquiry }, { duringRestore: true });

/** An event without a field name comes from the schedule, or from a restore that has ended. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(takeParkedEnquiries);
}
