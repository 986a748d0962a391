import type { Triage } from '#domain/inbox/triage';
import { bounceNotice, mailNotice, type HostNotice } from '#domain/mail/notices';
import type { NewRow } from '../../data/rows';
import { addCommunication } from '../../shared/contacts/add-communication';
import { addContact } from '../../shared/contacts/add-contact';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { contactFromMail, stayFields } from '../../shared/mail/contact-from-mail';
import type { Transaction } from '../../shared/transaction';
import { markUndelivered } from './mark-undelivered';

type Received = Omit<NewRow<'ContactCommunication'>, 'type' | 'direction'>;

const INCOMING = { type: 'EMAIL_RECEIVED', direction: 'INBOUND' } as const;

/** Puts a mail into the right timeline, and gives what the hosts should be told, if anything. */
export async function fileMail(
  tx: Transaction,
  record: Received,
  triage: Triage,
): Promise<HostNotice | undefined> {
  const { automatic, correspondent, stay, newsletter } = triage;
  const values = {
    ...record,
    ...stayFields(stay),
    ...INCOMING,
    isAutomatic: Boolean(automatic) || newsletter,
  };

  if (automatic?.kind === 'BOUNCE') {
    const sent = await markUndelivered(tx, automatic);
    const contact = await tx.get('Contact', sent?.contactId ?? '');
    await addCommunication(
      tx,
      { ...values, contactId: contact?.deletingSince ? null : contact?.id },
      'NONE',
    );
    return sent && bounceNotice(sent);
  }

  const known = record.emailReplyTo
    ? await findContactByAddress(tx, record.emailReplyTo)
    : undefined;
  const createdContact = !known && !values.isAutomatic && Boolean(record.emailReplyTo);
  const contact =
    createdContact && correspondent
      ? await addContact(tx, {
          ...contactFromMail(correspondent, stay),
          ...(stay && { status: 'ANFRAGE' }),
        })
      : known;
  const stored = await addCommunication(
    tx,
    { ...values, contactId: contact?.id, createdContact },
    values.isAutomatic ? 'NONE' : 'AWAITS_REPLY',
  );
  return values.isAutomatic || triage.fromHosts ? undefined : mailNotice(stored);
}
