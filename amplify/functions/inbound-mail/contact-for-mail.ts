import type { Writer } from '#domain/inbox/find-writer';
import type { Triage } from '#domain/inbox/triage';
import { normaliseAddress } from '#domain/input/email-address';
import type { Row } from '../../data/rows';
import { addContact } from '../../shared/contacts/add-contact';
import { findContactByAddress } from '../../shared/contacts/contact-addresses';
import { noteWish } from '../../shared/contacts/note-wish';
import { idFrom } from '../../shared/ids';
import { certainWish, contactFromMail } from '../../shared/mail/contact-from-mail';
import type { Transaction } from '../../shared/transaction';

interface Filed {
  contact?: Row<'Contact'>;
  createdContact: boolean;
}

async function newContact(tx: Transaction, writer: Writer, triage: Triage, id?: string) {
  const contact = await addContact(tx, {
    ...contactFromMail(writer, triage.stay ?? triage.party),
    ...(triage.stay && { status: 'ANFRAGE' }),
    phone: writer.phone,
    id,
  });
  return { contact, createdContact: true };
}

/** A bank's notices share one contact. An enquiry never does: the next is another guest's. */
async function contactWithoutAddress(
  tx: Transaction,
  sender: string,
  writer: Writer,
  triage: Triage,
) {
  const named = { ...writer, name: writer.name || (sender.split('@')[1] ?? '') };
  if (!triage.impersonal || !sender) return newContact(tx, named, triage);
  const id = idFrom('sender', normaliseAddress(sender));
  const contact = await tx.get('Contact', id);
  if (!contact) return newContact(tx, named, triage, id);
  // Given an address or a booking, it has become one guest's.
  const isShared = !contact.deletingSince && !contact.email && contact.bookingIds.length === 0;
  return isShared ? { contact, createdContact: false } : newContact(tx, named, triage);
}

/** Every person's mail gets a contact, with or without an address, since "Heute" lists contacts. */
export async function contactForMail(
  tx: Transaction,
  sender: string,
  triage: Triage,
): Promise<Filed> {
  const { correspondent: writer, stay, party, automatic, newsletter } = triage;
  if (!writer) return { createdContact: false };
  const known = writer.address ? await findContactByAddress(tx, writer.address) : undefined;
  if (automatic || (newsletter && !known)) return { contact: known, createdContact: false };
  if (!known) {
    return writer.address
      ? newContact(tx, writer, triage)
      : contactWithoutAddress(tx, sender, writer, triage);
  }
  // Away from any dates, a number of people may be about towels, so it replaces no party.
  const asked = certainWish(stay ?? (known.guestCount ? undefined : party));
  return { contact: await noteWish(tx, known, asked, Boolean(stay)), createdContact: false };
}
