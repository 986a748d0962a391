import { randomUUID } from 'node:crypto';
import type { Enquiry } from '#domain/enquiries/enquiry';
import { acknowledgement, enquiryNotice } from '#domain/mail/notices';
import { SENDER_NAME } from '#domain/mail/sender-name';
import { DAILY_CAPS, mailboxOf } from '#domain/outbox/daily-caps';
import { DEFAULT_SETTINGS } from '#domain/settings/public-settings';
import { isWithinCap } from '../../shared/outbox/daily-cap';
import { queueMail } from '../../shared/outbox/queue-mail';
import { queueNotice } from '../../shared/outbox/queue-notice';
import { reportFailure } from '../../shared/report-failure';
import { loadPublicSettings } from '../../shared/settings';
import type { Transaction } from '../../shared/transaction';
import { networkOf } from './enquiry-limits';

/** The wording of an acknowledgement is no reason to lose an enquiry. */
const settingsOrDefaults = () =>
  loadPublicSettings().catch((error: unknown) => {
    reportFailure('Reading the settings', error);
    return DEFAULT_SETTINGS;
  });

async function acknowledge(tx: Transaction, enquiry: Enquiry, contactId: string): Promise<void> {
  const { stay, hosts } = await tx.once('settings', settingsOrDefaults);
  const signature = hosts.names || SENDER_NAME;
  const { subject, body: text } = acknowledgement(enquiry, stay.replyWithinHours, signature);
  const id = randomUUID();
  await queueMail(tx, { id, to: enquiry.email, contactId, subject, text, automatic: true });
}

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
