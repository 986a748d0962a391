import type { ContactStatus } from './contact-values';
import { fullName } from './full-name';
import { postalAddress } from './postal-address';
import { addressesOf, nameKey, nameWords, phoneKey } from './same-person';
import { writeStayNote } from './stay-in-note';
import { isSameWish, wishOf, type Wish } from './wish';

type Text = string | null;

export interface Details extends Wish {
  firstName: string;
  lastName: string;
  status: ContactStatus;
  email?: Text;
  otherEmails?: string[] | null;
  emailUnconfirmed?: boolean | null;
  phone?: Text;
  company?: Text;
  street?: Text;
  postalCode?: Text;
  city?: Text;
  country?: Text;
  notes?: Text;
  wishEdited?: boolean | null;
  originalMessage?: Text;
  originalCommunicationId?: Text;
  awaitingReplySince?: Text;
  lastContactedAt?: Text;
  createdAt: string;
}

/** The waiting list comes first, since nothing but this status remembers who waits. */
const STATUS_RANK: readonly ContactStatus[] = [
  'WARTELISTE',
  'STAMMGAST',
  'GEBUCHT',
  'RESERVIERUNG',
  'ANFRAGE',
  'GAST',
  'INTERESSENT',
  'NEUKONTAKT',
  'STORNIERT',
  'INAKTIV',
];

const inOrder = (...times: (Text | undefined)[]) => times.flatMap((time) => time ?? []).sort();
const placeOf = ({ street, postalCode, city, country }: Details) =>
  ({ street, postalCode, city, country }) as const;
const placeLine = (details: Details) => postalAddress(placeOf(details)).join(', ');

/** What a guest waits for, or else the later trip. */
function wishGiver(kept: Details, other: Details): Details {
  const weight = ({ status, checkInDate, guestCount }: Details) =>
    [Number(status === 'WARTELISTE'), checkInDate ?? '0', Number(Boolean(guestCount))].join('/');
  return weight(other) > weight(kept) ? other : kept;
}

/** Anyone can enquire under a guest's name, so the contact with bookings, or else the older, leads. */
export function rightfulHeir<One extends Details & { bookingIds: readonly string[] }>(
  a: One,
  b: One,
): One {
  const booked = [a, b].filter(({ bookingIds }) => bookingIds.length > 0);
  return (booked.length === 1 && booked[0]) || (a.createdAt <= b.createdAt ? a : b);
}

/** The details of `kept`, with its gaps filled from `other`. An address is never mixed from two. */
export function mergedDetails<Kept extends Details>(kept: Kept, other: Details): Kept {
  const named = nameWords(kept.firstName).length === 0 && nameKey(other) ? other : kept;
  const [email, ...otherEmails] = [...new Set([...addressesOf(kept), ...addressesOf(other)])];
  const wishing = wishGiver(kept, other);
  const opener = kept.originalMessage ? kept : other;
  return {
    ...kept,
    ...placeOf(placeLine(kept) && (kept.street || !other.street) ? kept : other),
    ...wishOf(wishing),
    wishEdited: wishing.wishEdited,
    firstName: named.firstName,
    lastName: named.lastName,
    status: STATUS_RANK.find((status) => [kept.status, other.status].includes(status)),
    email,
    otherEmails: otherEmails.length > 0 ? otherEmails : null,
    emailUnconfirmed: (kept.email ? kept : other).emailUnconfirmed,
    phone: kept.phone || other.phone,
    company: kept.company || other.company,
    notes: [...new Set([kept.notes, other.notes])].filter(Boolean).join('\n\n') || null,
    originalMessage: opener.originalMessage,
    originalCommunicationId: opener.originalCommunicationId,
    awaitingReplySince: inOrder(kept.awaitingReplySince, other.awaitingReplySince)[0],
    lastContactedAt: inOrder(kept.lastContactedAt, other.lastContactedAt).at(-1),
    createdAt: inOrder(kept.createdAt, other.createdAt)[0],
  };
}

function displacedOf(former: Details, merged: Details): Record<string, Text | undefined | false> {
  const phoneOf = (details: Details) => phoneKey(details) ?? details.phone;
  const isNamed = (word: string) => nameWords(fullName(merged)).includes(word);
  const isInTimeline = Boolean(former.originalCommunicationId);
  return {
    Name: !nameWords(fullName(former)).every(isNamed) && fullName(former),
    Telefon: phoneOf(former) !== phoneOf(merged) && former.phone,
    Firma: former.company !== merged.company && former.company,
    Anschrift: placeLine(former) !== placeLine(merged) && placeLine(former),
    Reisewunsch: !isSameWish(former, merged) && writeStayNote(former).replaceAll('\n', ', '),
    'Erste Nachricht':
      !isInTimeline && former.originalMessage !== merged.originalMessage && former.originalMessage,
  };
}

/** What the one contact has no room for, as lines for a note, so that a merge loses nothing. */
export function displacedDetails(kept: Details, other: Details): string[] {
  const merged = mergedDetails(kept, other);
  return [kept, other].flatMap((former) =>
    Object.entries(displacedOf(former, merged)).flatMap(([label, value]) =>
      value ? `${label}: ${value}` : [],
    ),
  );
}
