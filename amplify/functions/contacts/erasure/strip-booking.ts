import { ALL, type Row } from '../../../data/rows';
import { closeCheckIn } from '../../../shared/arrival/close-check-in';
import { eventIdsOf } from '../../../shared/bookings/event-ids';
import { deleteFiles, listFiles } from '../../../shared/files';
import { eraseGuestRecords } from '../../../shared/guest/erase-guest-records';
import { inBatches } from '../../../shared/in-batches';
import { PASSING_INVOICE_FILES } from '../../../shared/invoices/invoice-keys';
import { allRows, queryRows } from '../../../shared/tables';
import { deleteRows, transact } from '../../../shared/transact';
import { withoutGuest, type FieldFates } from './fates';
import { BOOKING, BOOKING_SERVICE, IMPORTED_STAY, PAYMENT } from './kept-records';

async function stripRows<Model extends 'Payment' | 'BookingService' | 'ImportedStay'>(
  model: Model,
  fates: FieldFates<Model>,
  ids: readonly string[],
): Promise<void> {
  for (const batch of inBatches(ids, 100)) {
    await transact(async (tx) => {
      for (const id of batch) {
        const row = await tx.get(model, id);
        if (row) tx.put(model, { ...withoutGuest(fates, row), id });
      }
    });
  }
}

/** The portal's stay, and what other portals show of the same guest. */
async function portalStaysOf(booking: Row<'Booking'>): Promise<string[]> {
  const { id, importedStayId, checkOutDate } = booking;
  if (!importedStayId) return [];
  const sameDeparture = await queryRows('ImportedStay', {
    index: 'byDeparture',
    key: ['listKey', ALL],
    between: ['checkOutDate', checkOutDate, checkOutDate],
  });
  const repeats = sameDeparture.filter(({ echoOf }) => echoOf.includes(id));
  return [...new Set([importedStayId, ...repeats.map((stay) => stay.id)])];
}

async function stripBooking(id: string): Promise<void> {
  const booking = await transact(async (tx) => {
    const stored = await tx.get('Booking', id);
    if (!stored) return undefined;
    await eraseGuestRecords(tx, id);
    await closeCheckIn(tx, stored);
    return tx.put('Booking', {
      ...withoutGuest<'Booking'>(BOOKING, stored),
      mailsMuted: true,
      guestErasedAt: stored.guestErasedAt ?? tx.now.toISOString(),
      version: stored.version + 1,
    });
  });
  if (!booking) return;
  await stripRows('Payment', PAYMENT, booking.paymentIds);
  await stripRows('BookingService', BOOKING_SERVICE, booking.serviceIds);
  await stripRows('ImportedStay', IMPORTED_STAY, await portalStaysOf(booking));
  await deleteRows('BookingEvent', eventIdsOf(booking));
}

/** Leaves of bookings that stay for the books only what `kept-records.ts` names. Repeatable. */
export async function stripBookings(ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  for (const id of ids) await stripBooking(id);
  await deleteFiles(await listFiles(PASSING_INVOICE_FILES));
}

/** A booking that has passed to someone else may still hold the words that were written to this guest. */
export async function stripPassedOnOffers({ id, bookingIds }: Row<'Contact'>): Promise<void> {
  const records = await allRows('GuestRecord');
  for (const record of records.filter((r) => r.contactId === id && !bookingIds.includes(r.id))) {
    await transact(async (tx) => {
      const offer = await tx.get('Offer', record.id);
      const isStillTheirs = (await tx.guard('GuestRecord', record.id))?.contactId === id;
      if (offer && isStillTheirs) tx.put('Offer', { ...offer, message: null });
    });
  }
}
