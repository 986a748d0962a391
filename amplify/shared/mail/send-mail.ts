import { oneLine } from '#domain/mail/plain-text';
import { searchable, storedBodies } from '#domain/mail/stored-mail';
import { addCommunication } from '../contacts/add-communication';
import { findContactByAddress } from '../contacts/contact-addresses';
import { withoutFailing } from '../report-failure';
import { loadPublicSettings } from '../settings';
import { transact } from '../transact';
import {
  deliverMail,
  DeliveryUnknown,
  messageIdHeader,
  SENDER_ADDRESS,
  type Letter,
} from './deliver-mail';
import { storeAttachments } from './store-attachments';

export interface OutgoingMail extends Omit<Letter, 'replyTo'> {
  /** Without one, the mail is filed with whoever has the address. */
  contactId?: string | null;
  bookingId?: string | null;
  sentBy?: string;
}

export interface SentMail {
  /** SES's id; absent while the same mail is on its way in another request, or may have gone. */
  messageId?: string;
}

const claimId = (id: string) => `mail/${id}`;

async function record(mail: OutgoingMail, messageId: string): Promise<void> {
  const { id, to, bookingId, sentBy, automatic } = mail;
  const subject = oneLine(mail.subject);
  const bodies = storedBodies(mail.text);
  const files = await storeAttachments(id, mail.attachments ?? []);
  await transact(async (tx) => {
    await tx.get('Claim', claimId(id));
    tx.put('Claim', { id: claimId(id), ownerId: messageId });
    const contact = mail.contactId
      ? await tx.get('Contact', mail.contactId)
      : await findContactByAddress(tx, to);
    await addCommunication(
      tx,
      {
        ...{ id, bookingId, subject, sentBy, createdBy: sentBy, isAutomatic: automatic },
        ...bodies,
        ...files,
        contactId: contact?.deletingSince ? null : contact?.id,
        type: 'EMAIL_SENT',
        direction: 'OUTBOUND',
        emailFrom: SENDER_ADDRESS,
        emailTo: to,
        emailMessageId: messageIdHeader(messageId),
        emailReferences: mail.references,
        searchText: searchable(to, contact?.firstName, contact?.lastName, subject, bodies.content),
        sentAt: tx.now.toISOString(),
      },
      automatic ? 'NONE' : 'IS_REPLY',
    );
  });
}

/**
 * Sends a mail to a guest, at most once per `id`, and records it under that id. A refusal means
 * that the same id can be tried again, except for an automatic mail that may have gone out.
 */
export async function sendMail(mail: OutgoingMail): Promise<SentMail> {
  const { hosts } = await loadPublicSettings();
  const earlier = await transact(async (tx) => {
    const claim = await tx.get('Claim', claimId(mail.id));
    if (!claim) tx.put('Claim', { id: claimId(mail.id) });
    return claim;
  });
  if (earlier) return { messageId: earlier.ownerId ?? undefined };

  const messageId = await deliverMail({ ...mail, replyTo: hosts.email }).catch(
    async (error: unknown) => {
      const mayHaveGone = error instanceof DeliveryUnknown && mail.automatic;
      if (!mayHaveGone) await transact((tx) => tx.delete('Claim', claimId(mail.id)));
      throw error;
    },
  );
  // The mail is out: an error now would only make the host send it again.
  await withoutFailing('recordSentMail', () => record(mail, messageId));
  return { messageId };
}
