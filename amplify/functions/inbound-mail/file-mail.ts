import type { Triage } from '#domain/inbox/triage';
import { bounceNotice, mailNotice, type HostNotice } from '#domain/mail/notices';
import type { NewRow } from '../../data/rows';
import { addCommunication } from '../../shared/contacts/add-communication';
import { stayFields } from '../../shared/mail/contact-from-mail';
import type { Transaction } from '../../shared/transaction';
import { contactForMail } from './contact-for-mail';
import { markUndelivered } from './mark-undelivered';

type Received = Omit<NewRow<'ContactCommunication'>, 'type' | 'direction'>;

const INCOMING = { type: 'EMAIL_RECEIVED', direction: 'INBOUND' } as const;

/** Puts a mail into the right timeline, and gives what the hosts should be told, if anything. */
export async function fileMail(
  tx: Transaction,
  record: Received,
  triage: Triage,
): Promise<HostNotice | undefined> {
  const { automatic, stay } = triage;
  const values = {
    ...record,
    ...stayFields(stay),
    ...INCOMING,
    isAutomatic: Boolean(automatic),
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

  const { contact, createdContact } = await contactForMail(tx, record.emailFrom ?? '', triage);
  const isAutomatic = values.isAutomatic || (triage.newsletter && !contact);
  const stored = await addCommunication(
    tx,
    { ...values, isAutomatic, contactId: contact?.id, createdContact },
    isAutomatic ? 'NONE' : 'AWAITS_REPLY',
  );
  return isAutomatic || triage.fromHosts ? undefined : mailNotice(stored);
}
