import type { Enquiry } from '#domain/enquiries/enquiry';
import { enquiryNotice } from '#domain/mail/notices';
import { DAILY_CAPS, mailboxOf } from '#domain/outbox/daily-caps';
import { isWithinCap } from '../../shared/outbox/daily-cap';
import { queueNotice } from '../../shared/outbox/queue-notice';
import type { Transaction } from '../../shared/transaction';
import { acknowledge } from './acknowledge';
import { networkOf } from './enquiry-limits';

/** Notifies the hosts of an enquiry and sends the guest the acknowledgement, within the caps. */
export async function announceEnquiry(
  tx: Transaction,
  enquiry: Enquiry,
  contactId: string,
  sourceAddress: string,
): Promise<void> {
  // The source first: what it sends past its own cap uses up nothing of everybody's.
  if (!(await isWithinCap(tx, DAILY_CAPS.enquiriesOfSource, networkOf(sourceAddress)))) return;
  if (!(await isWithinCap(tx, DAILY_CAPS.enquiries))) return;
  await queueNotice(tx, enquiryNotice(enquiry, contactId), { contactId });
  if (await isWithinCap(tx, DAILY_CAPS.acknowledgements, mailboxOf(enquiry.email)))
    await acknowledge(tx, enquiry, contactId);
}
