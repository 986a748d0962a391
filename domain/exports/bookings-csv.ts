import { accountOf, isCalledOff, type Account, type Accountable } from '../bookings/account';
import { stayOf, type BookedParty, type BookedStay } from '../stays/booked-stay';
import {
  BOOKING_SOURCE_LABELS,
  BOOKING_STATUS_LABELS,
  type BookingSource,
} from '../bookings/booking-values';
import { countNights, type Day } from '../days/day';
import { bookingNumber } from '../payments/girocode';
import type { ExportedContact } from './contacts-csv';
import { toCsv, type Columns } from './csv';

export interface ExportedBooking extends Accountable, BookedStay, BookedParty {
  id: string;
  contactId: string;
  source: BookingSource;
  specialRequests?: string | null;
  notes?: string | null;
}

interface Line {
  booking: ExportedBooking;
  contact: ExportedContact | undefined;
  account: Account;
}

const COLUMNS: Columns<Line> = {
  // Without the sign, Excel would read a number such as 12E345 as a power of ten.
  Buchung: ({ booking }) => `#${bookingNumber(booking.id)}`,
  Anreise: ({ booking }) => ({ day: booking.checkInDate }),
  Abreise: ({ booking }) => ({ day: booking.checkOutDate }),
  Nächte: ({ booking }) => countNights(stayOf(booking)),
  Nachname: ({ contact }) => contact?.lastName,
  Vorname: ({ contact }) => contact?.firstName,
  'E-Mail': ({ contact }) => contact?.email,
  Telefon: ({ contact }) => contact?.phone,
  Gäste: ({ booking }) => booking.numberOfGuests,
  'Alter der Kinder': ({ booking }) => booking.childAges?.join(' und '),
  Status: ({ booking }) => BOOKING_STATUS_LABELS[booking.status],
  Quelle: ({ booking }) => BOOKING_SOURCE_LABELS[booking.source],
  'Bestätigt am': ({ booking }) => ({ day: booking.confirmedOn }),
  'Unterkunft (€)': ({ account }) => ({ cents: account.accommodationCents }),
  'Extras (€)': ({ account }) => ({ cents: account.servicesCents }),
  'Gesamtpreis (€)': ({ account }) => ({ cents: account.totalCents }),
  'Stornogebühr (€)': ({ booking, account }) =>
    isCalledOff(booking) ? { cents: account.owedCents } : null,
  'Bezahlt (€)': ({ account }) => ({ cents: account.paidCents }),
  'Offen (€)': ({ account }) => ({ cents: account.openCents }),
  'Gästebeitrag (€)': ({ account }) => ({ cents: account.resortTaxCents }),
  'Gästebeitrag offen (€)': ({ account }) => ({ cents: account.resortTaxOpenCents }),
  Wünsche: ({ booking }) => booking.specialRequests,
  Notizen: ({ booking }) => booking.notes,
  Kontaktkennung: ({ booking }) => booking.contactId,
  'Provision (€)': ({ account: { portal } }) =>
    portal?.isCommissionKnown ? { cents: portal.commissionCents } : null,
  'Auszahlung (€)': ({ account: { portal } }) =>
    portal?.isCommissionKnown ? { cents: portal.payoutCents } : null,
};

/** By arrival. */
export function bookingsCsv(
  bookings: readonly ExportedBooking[],
  contacts: readonly ExportedContact[],
  today: Day,
): string {
  const byId = new Map(contacts.map((contact) => [contact.id, contact]));
  const lines = bookings
    .toSorted((a, b) => a.checkInDate.localeCompare(b.checkInDate))
    .map((booking) => ({
      booking,
      contact: byId.get(booking.contactId),
      account: accountOf(booking, today),
    }));
  return toCsv(COLUMNS, lines);
}
