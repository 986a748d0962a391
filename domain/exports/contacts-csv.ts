import {
  CONTACT_SOURCE_LABELS,
  CONTACT_STATUS_LABELS,
  type ContactSource,
  type ContactStatus,
} from '../contacts/contact-values';
import { berlinDay } from '../days/berlin-time';
import { toCsv, type Columns } from './csv';

type Text = string | null | undefined;

export interface ExportedContact {
  id: string;
  firstName: string;
  lastName: string;
  company?: Text;
  email?: Text;
  phone?: Text;
  street?: Text;
  postalCode?: Text;
  city?: Text;
  country?: Text;
  status: ContactStatus;
  source: ContactSource;
  checkInDate?: Text;
  checkOutDate?: Text;
  guestCount?: number | null;
  bookingIds: readonly string[];
  notes?: Text;
  createdAt: string;
}

const COLUMNS: Columns<ExportedContact> = {
  Nachname: (contact) => contact.lastName,
  Vorname: (contact) => contact.firstName,
  Firma: (contact) => contact.company,
  'E-Mail': (contact) => contact.email,
  Telefon: (contact) => contact.phone,
  Straße: (contact) => contact.street,
  PLZ: (contact) => contact.postalCode,
  Ort: (contact) => contact.city,
  Land: (contact) => contact.country,
  Status: (contact) => CONTACT_STATUS_LABELS[contact.status],
  Quelle: (contact) => CONTACT_SOURCE_LABELS[contact.source],
  'Gewünschte Anreise': (contact) => ({ day: contact.checkInDate }),
  'Gewünschte Abreise': (contact) => ({ day: contact.checkOutDate }),
  Gäste: (contact) => contact.guestCount,
  Buchungen: (contact) => contact.bookingIds.length,
  Notizen: (contact) => contact.notes,
  'Angelegt am': (contact) => ({ day: berlinDay(contact.createdAt) }),
  Kontaktkennung: (contact) => contact.id,
};

const { compare } = new Intl.Collator('de');

/** By name. */
export const contactsCsv = (contacts: readonly ExportedContact[]): string =>
  toCsv(
    COLUMNS,
    contacts.toSorted(
      (a, b) => compare(a.lastName, b.lastName) || compare(a.firstName, b.firstName),
    ),
  );
