import type { Enquiry } from '#domain/enquiries/enquiry';
import { enquiryNotice } from '#domain/mail/notices';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Transaction } from '../../shared/transaction';
import { acknowledge } from './acknowledge';
import { countTowardsCaps } from './enquiry-limits';

/** Notifies the hosts of an enquiry and sends the guest the acknowledgement, within the caps. */
export async function announceEnquiry(
  tx: Transaction,
  enquiry: Enquiry,
  contactId: string,
  sourceAddress: string,
): Promise<void> {
  const may = await countTowardsCaps(tx, enquiry.email, sourceAddress);
  if (may.notifyHosts) await queueNotice(tx, enquiryNotice(enquiry, contactId), { contactId });
  if (may.mailGuest) await acknowledge(tx, enquiry, contactId);
}
