import { isDeepStrictEqual } from 'node:util';
import { isFromPortal } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import type { Day } from '#domain/days/day';
import { parseInput } from '#domain/input/parse-input';
import { offerLetter } from '#domain/offers/guest-letters';
import { offerDeadline } from '#domain/offers/guest-stage';
import { offeredStaySchema, offerLetterSchema } from '#domain/offers/offer-input';
import { NO_TARIFF } from '#domain/pricing/quote';
import { Refusal } from '#domain/refusal';
import { actorOf } from '../../shared/actors';
import { openBooking } from '../../shared/bookings/booking-file';
import { currentTerms, makeBooking } from '../../shared/bookings/make-booking';
import { reviseBooking } from '../../shared/bookings/revise-booking';
import { refreshStaleFeeds } from '../../shared/calendars/refresh-stale-feeds';
import { loadHouse } from '../../shared/guest/describe-booking';
import { openGuestFile } from '../../shared/guest/guest-file';
import { composeLetter, writeToGuest } from '../../shared/guest/write-to-guest';
import { idForRequest } from '../../shared/ids';
import { mailWarnings } from '../../shared/outbox/queued';
import type { Operation } from '../../shared/resolver';
import { transact } from '../../shared/transact';
import type { Transaction } from '../../shared/transaction';
import { ensureLink } from '../../shared/guest/links';

const SUMMARY = 'Angebot gemacht';

function deadline(now: Date, validDays: number, checkIn: Day): string {
  if (checkIn < berlinDay(now))
    throw new Refusal('INVALID', 'Die Anreise liegt in der Vergangenheit.');
  return offerDeadline(now, validDays, checkIn).toISOString();
}

export const sendOffer: Operation<'sendOffer'> = async ({ input }, caller) => {
  const { validDays, message, requestId } = parseInput(offerLetterSchema, input);
  const stay = input.bookingId ? undefined : parseInput(offeredStaySchema, input);
  const id = input.bookingId || idForRequest('offer', requestId);
  const [actor, house, warnings] = await Promise.all([
    actorOf(caller),
    loadHouse(),
    refreshStaleFeeds(),
  ]);
  const days = validDays ?? house.guestMails.offerDays;

  async function reserve(tx: Transaction) {
    if (stay) {
      const holdUntil = deadline(tx.now, days, stay.checkInDate);
      return makeBooking(tx, { ...stay, id, holdUntil }, actor, SUMMARY);
    }
    const file = await openBooking(tx, id);
    if (file.booking.status !== 'PENDING') {
      throw new Refusal('INVALID', 'Anbieten lässt sich nur eine ausstehende Buchung.');
    }
    const holdUntil = deadline(tx.now, days, file.booking.checkInDate);
    // No contract binds either side yet, so the guest is offered what a new guest would be.
    const current = await currentTerms(tx, house.settings);
    const { terms: old, resortTaxPaidAmount } = file.booking;
    const terms = resortTaxPaidAmount ? { ...current, resortTax: old.resortTax } : current;
    const summary = isDeepStrictEqual(terms, old)
      ? SUMMARY
      : `${SUMMARY}, zu den aktuellen Bedingungen`;
    return reviseBooking(tx, file, { holdUntil, terms }, actor, summary);
  }

  async function makeOffer(tx: Transaction) {
    const earlier = await tx.get('Offer', id);
    if (earlier && requestId && (stay || earlier.requestId === requestId))
      return openGuestFile(tx, id);
    const booking = await reserve(tx);
    if (booking.basePrice == null) {
      throw new Refusal('INVALID', `${NO_TARIFF}. Bitte tragen Sie einen vereinbarten Preis ein.`);
    }
    if (isFromPortal(booking)) {
      throw new Refusal('INVALID', 'Eine Portalbuchung wird im Portal angeboten und angenommen.');
    }
    tx.put('Offer', {
      id,
      message,
      requestId,
      offeredAt: tx.now.toISOString(),
      createdBy: actor.id,
    });
    return ensureLink(tx, await openGuestFile(tx, id));
  }

  const { file, mail } = await transact(async (tx) => {
    const file = await makeOffer(tx);
    if (file.stage !== 'OFFERED') return { file };
    const letter = await composeLetter(file, house, offerLetter);
    const key = `offer/${file.offer?.offeredAt}`;
    return { file, mail: await writeToGuest(tx, file, key, letter, actor.id) };
  });
  return { bookingId: id, token: file.token, notices: [...warnings, ...mailWarnings(mail)] };
};
