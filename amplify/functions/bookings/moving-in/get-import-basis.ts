import { overlaps } from '#domain/availability/day-parts';
import { describeEntry, isInForce, type OccupancyEntry } from '#domain/availability/occupancy';
import { awaitsTakeOver, spanOf } from '#domain/calendars/imported-stay';
import { fullName } from '#domain/contacts/full-name';
import { datesKey } from '#domain/moving-in/on-record';
import type { Row } from '../../../data/rows';
import type { Operation } from '../../../shared/resolver';
import { allRows } from '../../../shared/tables';
import { isRepetition } from '../../../shared/calendars/link-imported-stay';

function portalStaysAmong(stays: readonly Row<'ImportedStay'>[]) {
  return stays.filter(awaitsTakeOver).map((stay) => {
    const { id, checkInDate, checkOutDate, source } = stay;
    const repeatedBy = stays
      .filter((other) => isRepetition(other, stay) && overlaps(spanOf(other), spanOf(stay)))
      .map((other) => other.id);
    return { id, checkInDate, checkOutDate, source, repeatedBy };
  });
}

/** Whole tables and no index, so that an import which is repeated at once sees its own records. */
export const getImportBasis: Operation<'getImportBasis'> = async () => {
  const [allContacts, allBookings, stays, years, steps] = await Promise.all([
    allRows('Contact'),
    allRows('Booking'),
    allRows('ImportedStay'),
    allRows('Occupancy'),
    allRows('ImportStep'),
  ]);
  const contacts = allContacts
    .filter(({ deletingSince, mergingInto }) => !deletingSince && !mergingInto)
    .sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  const bookings = allBookings.filter(({ deletingSince }) => !deletingSince);
  const names = new Map(contacts.map((contact) => [contact.id, fullName(contact)]));
  const guests = new Map(bookings.map(({ id, contactId }) => [id, names.get(contactId)]));
  const importedAs = new Map(
    steps.map(({ bookingId, checkInDate, checkOutDate }) => [
      bookingId,
      checkInDate && checkOutDate && datesKey({ checkInDate, checkOutDate }),
    ]),
  );

  const now = new Date();
  const held = years.flatMap(({ entries }) => entries).filter((entry) => isInForce(entry, now));
  // A completed stay holds no night, yet nobody else can have slept there.
  const completed = bookings
    .filter(({ status }) => status === 'COMPLETED')
    .map((booking): OccupancyEntry => ({
      kind: 'BOOKING',
      ownerId: booking.id,
      ...spanOf(booking),
    }));

  return {
    contacts: contacts.map((contact) => {
      const { id, firstName, lastName, email, otherEmails, phone, company, notes } = contact;
      const { street, postalCode, city, country } = contact;
      const address = { street, postalCode, city, country };
      return { id, firstName, lastName, email, otherEmails, phone, company, notes, ...address };
    }),
    bookings: bookings.map(({ id, contactId, checkInDate, checkOutDate, status }) => ({
      ...{ id, contactId, checkInDate, checkOutDate, status },
      importedAs: importedAs.get(id),
    })),
    portalStays: portalStaysAmong(stays),
    taken: [...held, ...completed].map((entry) => {
      const { ownerId, from, to, label } = entry;
      const description = describeEntry({ ...entry, label: guests.get(ownerId) ?? label });
      return { ownerId, from, to, description };
    }),
  };
};
