import { z } from 'zod';
import { berlinDay } from '#domain/days/berlin-time';
import { stayAskedIn } from '#domain/inbox/origin';
import * as field from '#domain/input/fields';
import { parseInput } from '#domain/input/parse-input';
import { keysOf } from '#domain/keys-of';
import { REVIEW_STATUS_LABELS } from '#domain/mail/mail-values';
import { isNoReplyAddress } from '#domain/mail/addresses';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { addCommunication } from '../../shared/contacts/add-communication';
import { addContact } from '../../shared/contacts/add-contact';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { noteWish } from '../../shared/contacts/note-wish';
import { certainWish, contactFromMail, stayFields } from '../../shared/mail/contact-from-mail';
import { requireAdmin, type Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';

type Spam = Row<'SpamCommunication'>;

const schema = z.object({
  id: field.id(),
  reviewStatus: z.enum(keysOf(REVIEW_STATUS_LABELS)),
  reviewNotes: field.optional(field.text('Notiz')),
});

/** Moves the mail into its sender's timeline, and gives what is left of the spam entry. */
async function convert(tx: Transaction, spam: Spam): Promise<Spam> {
  const { reviewStatus, senderEmail, senderName, ...mail } = spam;
  const subject = spam.subject ?? '';
  const stay = stayAskedIn({ subject, text: spam.emailBodyText ?? '' }, berlinDay(spam.createdAt));
  // A portal's address would gather all of its guests in one contact.
  const address = isNoReplyAddress(senderEmail) ? '' : senderEmail;
  const values = contactFromMail({ address, name: senderName ?? '' }, stay);
  const known = values.email ? await findContactByAddress(tx, values.email) : undefined;
  const notes = `Aus dem Spam-Ordner übernommen. Ursprünglicher Betreff: ${subject || '(Kein Betreff)'}`;
  const { id: contactId } = known
    ? await noteWish(tx, known, certainWish(stay), false)
    : await addContact(tx, { ...values, notes });
  await addCommunication(
    tx,
    {
      ...{ ...mail, ...stayFields(stay), senderName, contactId },
      type: 'EMAIL_RECEIVED',
      direction: 'INBOUND',
      contentParsed: !spam.mailProblem,
      createdContact: !known,
    },
    'AWAITS_REPLY',
  );
  // Deleting the mail from the timeline must leave no copy of its words here.
  const { emailBodyText, emailBodyHtml, searchText, attachments, hasAttachments, s3Key, ...rest } =
    spam;
  return { ...rest, content: '', contactId, reviewNotes: `In Kontakt umgewandelt: ${contactId}` };
}

function reopened({ reviewedAt, reviewedBy, reviewNotes, ...spam }: Spam): Spam {
  if (!spam.s3Key) throw new Refusal('STALE', 'Diese E-Mail wird gerade endgültig gelöscht.');
  return { ...spam, reviewStatus: 'PENDING' };
}

export const updateSpamCommunication: Operation<'updateSpamCommunication'> = async (
  args,
  caller,
) => {
  const { id, reviewStatus, reviewNotes } = parseInput(schema, args.input);
  const converting = reviewStatus === 'CONVERTED_TO_CONTACT';
  // Editors update, but create no contacts.
  if (converting) requireAdmin(caller);
  return transact(async (tx) => {
    const spam = await tx.get('SpamCommunication', id);
    if (!spam) throw new Refusal('NOT_FOUND', 'Diese E-Mail gibt es nicht mehr.');
    if (spam.reviewStatus === reviewStatus) return spam;
    if (spam.reviewStatus === 'CONFIRMED_SPAM' && reviewStatus === 'PENDING')
      return tx.put('SpamCommunication', reopened(spam));
    if (spam.reviewStatus !== 'PENDING')
      throw new Refusal('STALE', 'Diese E-Mail wurde inzwischen schon geprüft.');
    const reviewed = converting
      ? await convert(tx, spam)
      : { ...spam, reviewNotes: reviewNotes ?? 'confirmed as spam' };
    return tx.put('SpamCommunication', {
      ...reviewed,
      reviewStatus,
      reviewedAt: tx.now.toISOString(),
      reviewedBy: caller.userId,
    });
  });
};
