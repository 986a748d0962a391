import { resolver, type ResolverEvent } from '../../shared/resolver';
import { scheduled } from '../../shared/restore-mark';
import { followRequests } from './follow-requests';
import { takeParkedEnquiries } from './parked-enquiries';
import { requestBooking } from './request-booking';
import { submitEnquiry } from './submit-enquiry';

const operations = resolver({ submitEnquiry, requestBooking }, { duringRestore: true });

async function catchUp(): Promise<void> {
  await takeParkedEnquiries();
  await followRequests();
}

/** An event without a field name comes from the schedule, or from a restore that has ended. */
export async function handler(event: ResolverEvent | object): Promise<unknown> {
  return 'fieldName' in event ? operations(event) : scheduled(catchUp);
}
