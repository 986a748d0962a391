import { randomUUID } from 'node:crypto';
import { getUnixTime } from 'date-fns';
import { wishOf } from '#domain/contacts/wish';
import { enquiryStatus, enquiryWishes, type Enquiry } from '#domain/enquiries/enquiry';
import { enquiryTitle } from '#domain/enquiries/enquiry-values';
import type { Row } from '../../data/rows';
import { addCommunication } from '../contacts/add-communication';
import { addContact } from '../contacts/add-contact';
import { findContactByAddress } from '../contacts/contact-addresses';
import { noteWish } from '../contacts/note-wish';
import { idFrom } from '../ids';
import type { Transaction } from '../transaction';

const REPEAT_WITHIN_SECONDS = 24 * 3600;

/** Claims the enquiry's content for a day, unless the same is already in the timeline. */
async function claimAsNew(
  tx: Transaction,
  enquiry: Enquiry,
  communicationId: string,
): Promise<boolean> {
  const filled = Object.entries(enquiry).filter(([, value]) => value);
  const id = `enquiry/${idFrom(JSON.stringify(filled))}`;
  const seconds = getUnixTime(tx.now);
  const claim = await tx.get('Claim', id);
  const isRecent = claim?.ownerId && (claim.purgeAt ?? 0) > seconds;
  if (isRecent && (await tx.get('ContactCommunication', claim.ownerId ?? ''))?.contactId)
    return false;
  tx.put('Claim', { id, ownerId: communicationId, purgeAt: seconds + REPEAT_WITHIN_SECONDS });
  return true;
}

function newContact(tx: Transaction, enquiry: Enquiry, communicationId: string) {
  const { firstName, lastName, email, phone, communicationPreference, message } = enquiry;
  const subject = enquiryTitle(enquiry.subject);
  return addContact(tx, {
    firstName,
    lastName,
    email,
    phone,
    communicationPreference,
    subject,
    ...wishOf(enquiry),
    source: 'CONTACT_FORM',
    status: enquiryStatus(enquiry),
    notes: [`Betreff: ${subject}`, ...enquiryWishes(enquiry)].join(' | '),
    originalMessage: message,
    originalCommunicationId: communicationId,
  });
}

/** What the visitor typed and the contact does not hold, so that the hosts still see it. */
function differingDetails(contact: Row<'Contact'>, enquiry: Enquiry): string[] {
  const name = `${enquiry.firstName} ${enquiry.lastName}`;
  const { phone, communicationPreference: preference } = enquiry;
  return [
    name !== `${contact.firstName} ${contact.lastName}` && `Name: ${name}`,
    phone && phone !== contact.phone && `Telefon: ${phone}`,
    preference === 'PHONE' && preference !== contact.communicationPreference && 'Bitte um Rückruf',
  ].filter((detail): detail is string => Boolean(detail));
}

/** Gives the enquiry's contact, or undefined for a repeat. */
export async function storeEnquiry(
  tx: Transaction,
  enquiry: Enquiry,
): Promise<Row<'Contact'> | undefined> {
  const id = randomUUID();
  if (!(await claimAsNew(tx, enquiry, id))) return undefined;

  const known = await findContactByAddress(tx, enquiry.email);
  // Anyone can type any address, so a known contact's name and phone are never overwritten.
  const contact = known
    ? await noteWish(tx, known, enquiry, enquiryStatus(enquiry) === 'ANFRAGE')
    : await newContact(tx, enquiry, id);
  const communication = {
    id,
    contactId: contact.id,
    type: 'ENQUIRY',
    direction: 'INBOUND',
    subject: enquiryTitle(enquiry.subject),
    content: `${enquiry.message}\n\n${differingDetails(contact, enquiry).join('\n')}`.trim(),
    emailFrom: enquiry.email,
    specialRequests: enquiryWishes(enquiry).join(', ') || null,
    sentAt: tx.now.toISOString(),
    ...wishOf(enquiry),
  } as const;
  await addCommunication(tx, communication, 'AWAITS_REPLY');
  return contact;
}
