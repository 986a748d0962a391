import type { BookingChanges } from '#domain/bookings/booking-input';
import { priceBooking } from '#domain/bookings/price-booking';
import { namedFields } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import type { Actor } from '../actors';
import type { Transaction } from '../transaction';
import type { BookingFile } from './booking-file';
import { loadPriceList, withCircumstances } from './price-list';
import { refuseSlips } from './refuse-slips';
import { settleCommission } from './settle-commission';
import { settleStatus } from './settle-status';
import { storeBooking } from './store-booking';

type Booking = Row<'Booking'>;
export type Revision = BookingChanges &
  Partial<Pick<Booking, 'cancelledAt' | 'cancellationFee' | 'terms'>>;

function deadlinesAfter(before: Booking, checkInDate: string, keep: boolean | null | undefined) {
  if (checkInDate === before.checkInDate) return before.deadlinesFrom;
  const kept = before.deadlinesFrom ?? before.checkInDate;
  return keep && kept !== checkInDate ? kept : null;
}

/** Applies the fields that `revision` names. Null clears a field, unless a booking needs it. */
export async function reviseBooking(
  tx: Transaction,
  file: BookingFile,
  { agreedPrice, commission, price, keepDeadlines, ...revision }: Revision,
  actor: Actor,
  summary = 'Buchung geändert',
): Promise<Booking> {
  const before = file.booking;
  const checkInDate = revision.checkInDate ?? before.checkInDate;
  const edited: Booking = {
    ...before,
    ...namedFields(revision),
    contactId: revision.contactId ?? before.contactId,
    checkInDate,
    checkOutDate: revision.checkOutDate ?? before.checkOutDate,
    numberOfGuests: revision.numberOfGuests ?? before.numberOfGuests,
    childAges: revision.childAges === null ? [] : (revision.childAges ?? before.childAges),
    status: revision.status ?? before.status,
    source: revision.source ?? before.source,
    terms: revision.terms ?? before.terms,
    deadlinesFrom: deadlinesAfter(before, checkInDate, keepDeadlines),
    version: before.version + 1,
  };
  const changesGuest = edited.contactId !== before.contactId;
  if (changesGuest && before.invoiceIds.length > 0) {
    throw new Refusal(
      'IN_USE',
      'Eine Buchung mit Rechnung kann keinem anderen Gast zugeordnet werden.',
    );
  }
  if (changesGuest) edited.guestCardNumber = revision.guestCardNumber;
  const offer = changesGuest && (await tx.get('Offer', before.id));
  // It was written to the former guest.
  if (offer) tx.put('Offer', { ...offer, message: null });
  const settled = settleStatus(before, edited, tx.now);
  const prices = await withCircumstances(tx, settled, await loadPriceList());
  const priced = priceBooking(settled, { agreedPrice, price }, prices, before);
  const booking = await settleCommission(before, { ...settled, ...priced }, commission);
  refuseSlips(booking, file);
  // No name is written here: it would outlive the erasure of the former guest.
  const what = changesGuest ? `${summary} und einem anderen Gast zugeordnet` : summary;
  return storeBooking(tx, before, { ...file, booking }, actor, what);
}
