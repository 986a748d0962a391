import { toCents, toEuros } from '#domain/money/cents';
import { OFFER_OUTCOME_LABELS, type OfferOutcome } from '#domain/offers/offer-values';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import type { Actor } from '../actors';
import { settleStatus } from '../bookings/settle-status';
import { storeBooking } from '../bookings/store-booking';
import type { Transaction } from '../transaction';
import { termsOf, type House } from './describe-booking';
import { openGuestFile, type GuestFile } from './guest-file';

export const isAcceptance = (outcome: OfferOutcome | null | undefined): boolean =>
  outcome === 'ACCEPTED' || outcome === 'ACCEPTED_BY_PHONE';

/** Closes the offer of a booking that is already confirmed or cancelled. */
export async function recordOutcome(
  tx: Transaction,
  file: GuestFile,
  house: House,
  outcome: OfferOutcome,
): Promise<GuestFile> {
  const { booking, offer } = file;
  if (!offer) throw new Refusal('NOT_FOUND', 'Zu dieser Buchung gibt es kein Angebot.');
  tx.put('Offer', {
    ...offer,
    outcome,
    closedAt: tx.now.toISOString(),
    ...(isAcceptance(outcome) && {
      acceptedTerms: await termsOf(file, house),
      acceptedTotal: toEuros(toCents(booking.totalPrice) + toCents(booking.resortTaxAmount)),
    }),
  });
  return openGuestFile(tx, booking.id);
}

interface Settlement {
  outcome: OfferOutcome;
  actor: Actor;
  /** The booking as it was accepted, where the guest's ages changed it. */
  agreed?: Row<'Booking'>;
}

/** Ends an offer and confirms or cancels its booking. Confirming refuses where the nights are taken. */
export async function settleOffer(
  tx: Transaction,
  file: GuestFile,
  house: House,
  { outcome, actor, agreed = file.booking }: Settlement,
): Promise<GuestFile> {
  const status = isAcceptance(outcome) ? 'CONFIRMED' : 'CANCELLED';
  const booking = settleStatus(
    file.booking,
    { ...agreed, status, version: agreed.version + 1 },
    tx.now,
  );
  const summary = `Angebot: ${OFFER_OUTCOME_LABELS[outcome]}`;
  const stored = await storeBooking(tx, file.booking, { ...file, booking }, actor, summary);
  return recordOutcome(tx, { ...file, booking: stored }, house, outcome);
}
