import type { NewBooking } from '#domain/bookings/booking-input';
import { termsFrom, type BookingTerms } from '#domain/bookings/booking-terms';
import { priceBooking } from '#domain/bookings/price-booking';
import type { PublicSettings } from '#domain/settings/public-settings';
import { ALL, type Row } from '../../data/rows';
import type { Actor } from '../actors';
import type { Transaction } from '../transaction';
import { loadPriceList, withCircumstances } from './price-list';
import { refuseSlips } from './refuse-slips';
import { settleCommission } from './settle-commission';
import { settleStatus } from './settle-status';
import { storeBooking } from './store-booking';

export async function currentTerms(
  tx: Transaction,
  settings: PublicSettings,
): Promise<BookingTerms> {
  return termsFrom(settings, (await tx.get('SiteText', 'agb'))?.version ?? 0);
}

/** Prices and stores a new booking under today's terms. It is PENDING unless the input says otherwise. */
export async function makeBooking(
  tx: Transaction,
  { agreedPrice, commission, requestId, ...input }: NewBooking & { id: string },
  actor: Actor,
  summary = 'Buchung angelegt',
): Promise<Row<'Booking'>> {
  const priceList = await loadPriceList();
  const time = tx.now.toISOString();
  const draft: Row<'Booking'> = {
    ...input,
    childAges: input.childAges ?? [],
    status: input.status ?? 'PENDING',
    source: input.source ?? 'DIRECT',
    discountType: input.discountType ?? 'FIXED',
    terms: await currentTerms(tx, priceList.settings),
    paymentIds: [],
    serviceIds: [],
    invoiceIds: [],
    version: 1,
    listKey: ALL,
    createdBy: actor.id,
    createdAt: time,
    updatedAt: time,
  };
  const settled = settleStatus(undefined, draft, tx.now);
  const prices = await withCircumstances(tx, settled, priceList);
  const priced = { ...settled, ...priceBooking(settled, { agreedPrice }, prices) };
  const booking = await settleCommission(undefined, priced, commission);
  refuseSlips(booking);
  return storeBooking(tx, undefined, { booking, payments: [], services: [] }, actor, summary);
}
