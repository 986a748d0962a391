import { randomUUID } from 'node:crypto';
import type { Enquiry } from '#domain/enquiries/enquiry';
import { acknowledgement, enquiryNotice } from '#domain/mail/notices';
import { SENDER_NAME } from '#domain/mail/sender-name';
import type { Row } from '../../data/rows';
import { withoutFailing } from '../../shared/report-failure';
import { loadPublicSettings } from '../../shared/settings';
import { notifyHosts } from '../../shared/mail/notify-hosts';
import { sendMail } from '../../shared/mail/send-mail';

async function acknowledge(enquiry: Enquiry, contactId: string): Promise<void> {
  const { stay, hosts } = await loadPublicSettings();
  const { subject, body } = acknowledgement(
    enquiry,
    stay.replyWithinHours,
    hosts.names || SENDER_NAME,
  );
  await sendMail({
    id: randomUUID(),
    to: enquiry.email,
    contactId,
    subject,
    text: body,
    automatic: true,
  });
}

/** Notifies the hosts of a stored enquiry and sends the guest the acknowledgement. */
export async function announceEnquiry(enquiry: Enquiry, contact: Row<'Contact'>): Promise<void> {
  await Promise.all([
    withoutFailing('notifyOfEnquiry', () => notifyHosts(enquiryNotice(enquiry, contact.id))),
    withoutFailing('acknowledgeEnquiry', () => acknowledge(enquiry, contact.id)),
  ]);
}
