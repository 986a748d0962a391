import type { Triage } from '#domain/inbox/triage';
import { usableAddress } from '#domain/mail/addresses';
import type { Bounce } from '#domain/mail/delivery-report';
import { bounceNotice, mailNotice, type HostNotice } from '#domain/mail/notices';
import type { NewRow } from '../../data/rows';
import { addCommunication } from '../../shared/contacts/add-communication';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { stayFields } from '../../shared/mail/contact-from-mail';
import type { Transaction } from '../../shared/transaction';
import { contactForMail } from './contact-for-mail';
import { markUndelivered } from './mark-undelivered';

type Received = Omit<NewRow<'ContactCommunication'>, 'type' | 'direction'>;

const INCOMING = { type: 'EMAIL_RECEIVED', direction: 'INBOUND' } as const;

/** A report quotes the guest's mail, so it goes where their export and erasure will find it. */
async function fileReport(tx: Transaction, values: Received & typeof INCOMING, report: Bounce) {
  const sent = await markUndelivered(tx, report);
  const about = sent?.emailTo ?? report.recipient ?? usableAddress(values.emailFrom ?? '');
  const contact = sent?.contactId
    ? await tx.get('Contact', sent.contactId)
    : await findContactByAddress(tx, about ?? '');
  const contactId = contact?.deletingSince ? null : contact?.id;
  const stored = await addCommunication(tx, { ...values, contactId }, 'NONE');
  if (!contactId) tx.put('ContactCommunication', { ...stored, ownerAddress: about });
  return sent && bounceNotice(sent);
}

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

  if (automatic?.kind === 'BOUNCE') return fileReport(tx, values, automatic);

  const { contact, createdContact } = await contactForMail(tx, record.emailFrom ?? '', triage);
  const isAutomatic = values.isAutomatic || (triage.newsletter && !contact);
  const stored = await addCommunication(
    tx,
    { ...values, isAutomatic, contactId: contact?.id, createdContact },
    isAutomatic ? 'NONE' : 'AWAITS_REPLY',
  );
  return isAutomatic || triage.fromHosts ? undefined : mailNotice(stored);
}
