import { accountOf } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { commissionPercentOf } from '#domain/bookings/commission';
import { priceBooking } from '#domain/bookings/price-booking';
import { totalsOf } from '#domain/bookings/totals';
import { berlinDay, berlinInstant } from '#domain/days/berlin-time';
import { earlier } from '#domain/days/day';
import { toEuros } from '#domain/money/cents';
import type { ImportStay } from '#domain/moving-in/import-input';
import { paidParts, paymentDay, resortTaxOf } from '#domain/moving-in/settled-stay';
import { GUESSED_DAY_NOTE } from '#domain/payments/ledger';
import type { PublicSettings } from '#domain/settings/public-settings';
import { ALL, type Row } from '../../../data/rows';
import type { Actor } from '../../../shared/actors';
import { currentTerms } from '../../../shared/bookings/make-booking';
import { settleStatus } from '../../../shared/bookings/settle-status';
import { storeBooking } from '../../../shared/bookings/store-booking';
import { idFrom } from '../../../shared/ids';
import type { Transaction } from '../../../shared/transaction';
import { linkImportedStay } from '../../../shared/calendars/link-imported-stay';

export interface Importer {
  actor: Actor;
  settings: PublicSettings;
  sendsMails: boolean;
}

type Ids = Pick<Row<'Booking'>, 'id' | 'contactId'>;

async function bookingOf(tx: Transaction, ids: Ids, stay: ImportStay, importer: Importer) {
  const { checkInDate, checkOutDate, numberOfGuests, childAges, status, source } = stay;
  const [time, today] = [tx.now.toISOString(), berlinDay(tx.now)];
  const terms = await currentTerms(tx, importer.settings);
  const tax = resortTaxOf(stay, terms.resortTax, today);
  const atLatest = earlier(checkInDate, today);
  const cancelledOn = earlier(stay.cancelledOn ?? atLatest, today);
  const draft = settleStatus(
    undefined,
    {
      ...{ ...ids, checkInDate, checkOutDate, numberOfGuests, childAges, status, source },
      confirmedOn: earlier(
        stay.confirmedOn ?? atLatest,
        status === 'CANCELLED' ? cancelledOn : today,
      ),
      cancelledAt: berlinInstant(cancelledOn, '00:00').toISOString(),
      cancellationFee: stay.cancellationFee,
      notes: stay.notes,
      specialRequests: stay.specialRequests,
      importedStayId: stay.importedStayId,
      mailsMuted: !importer.sendsMails || checkOutDate < today,
      terms: { ...terms, resortTax: tax.rule },
      resortTaxExemptGuests: tax.exempt,
      discountType: 'FIXED',
      ...{ paymentIds: [], serviceIds: [], invoiceIds: [], version: 1, listKey: ALL },
      ...{ createdBy: importer.actor.id, createdAt: time, updatedAt: time },
    },
    tx.now,
  );
  // Without tariffs, since today's would give a stay a price that was never agreed.
  const prices = { tariffs: [], settings: importer.settings };
  const booking = { ...draft, ...priceBooking(draft, { agreedPrice: stay.price }, prices) };
  if (!isFromPortal(booking) || stay.commission == null) return booking;
  return { ...booking, commissionPercent: commissionPercentOf(booking, stay.commission) };
}

/** A file has only their sum. */
function putExtras(tx: Transaction, bookingId: string, euros: number, actor: Actor) {
  return tx.put('BookingService', {
    id: idFrom(bookingId, 'extras'),
    bookingId,
    serviceItemId: 'imported',
    name: 'Extras (importiert)',
    unit: 'einmalig',
    taxClass: 'STANDARD',
    ...{ unitPrice: euros, quantity: 1, totalPrice: euros },
    ...{ dateAdded: tx.now.toISOString(), addedBy: actor.id, version: 1, listKey: ALL },
  });
}

/** Stores a stay with its price and what was paid, as one entry of its history, and sends nothing. */
export async function storeImportedStay(
  tx: Transaction,
  ids: Ids,
  stay: ImportStay,
  importer: Importer,
): Promise<void> {
  const { actor } = importer;
  const today = berlinDay(tx.now);
  if (stay.importedStayId) await linkImportedStay(tx, stay.importedStayId, ids.id);
  const unpaid = await bookingOf(tx, ids, stay, importer);
  const services = stay.extras ? [putExtras(tx, ids.id, stay.extras, actor)] : [];
  const account = accountOf({ ...unpaid, ...totalsOf(unpaid, services, [], today) }, today);

  const paidOn = paymentDay(stay, today);
  const payments = paidParts(stay, account, paidOn).map(({ kind, cents }, n) =>
    tx.put('Payment', {
      id: idFrom(ids.id, 'payment', String(n)),
      bookingId: ids.id,
      ...{ kind, amount: toEuros(cents), paidOn, method: 'OTHER' },
      notes: stay.paidOn ? 'Importiert' : GUESSED_DAY_NOTE,
      listKey: ALL,
      createdBy: actor.id,
    }),
  );
  // The guests have left, so "Heute" is not to ask for their resort tax.
  const totals = totalsOf(unpaid, services, payments, today);
  const taxOpen = accountOf({ ...unpaid, ...totals }, today).resortTaxOpenCents;
  const dismissed = stay.checkOutDate < today && taxOpen > 0 ? toEuros(taxOpen) : null;
  const booking = { ...unpaid, resortTaxDismissedAmount: dismissed };
  await storeBooking(tx, undefined, { booking, payments, services }, actor, 'Buchung importiert');
}
