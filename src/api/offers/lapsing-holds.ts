import { useQuery } from '@tanstack/react-query';
import { addHours } from 'date-fns';
import { fullName } from '#domain/contacts/full-name';
import { staff } from '../client';

const WARNING_HOURS = 48;
const FIELDS = [
  'id',
  'version',
  'checkInDate',
  'checkOutDate',
  'holdUntil',
  'contact.firstName',
  'contact.lastName',
] as const;

async function offerState(id: string) {
  const offer = await staff.find(({ models }) =>
    models.Offer.get({ id }, { selectionSet: ['id', 'outcome', 'bookableUntil'] }),
  );
  const isOffer = Boolean(offer && !offer.outcome);
  return { isOffer, isInGuestsHands: new Date(offer?.bookableUntil ?? 0) > new Date() };
}

async function fetchLapsingHolds(seesOffers: boolean) {
  const soon = addHours(new Date(), WARNING_HOURS).toISOString();
  const pending = await staff.all(({ models }, page) =>
    models.Booking.bookingsByStatus({ status: 'PENDING' }, { ...page, selectionSet: FIELDS }),
  );
  const unheld = await Promise.all(
    pending
      .filter(({ holdUntil }) => (holdUntil ?? '') <= soon)
      .map(async ({ contact, ...booking }) => ({
        ...booking,
        guest: fullName(contact ?? {}),
        ...(seesOffers ? await offerState(booking.id) : { isOffer: false, isInGuestsHands: false }),
      })),
  );
  // An offer loses its deadline once it has expired, and stays open until it is closed.
  return unheld.filter((hold) => (hold.holdUntil ?? hold.isOffer) && !hold.isInGuestsHands);
}

export type LapsingHold = Awaited<ReturnType<typeof fetchLapsingHolds>>[number];

/** Reservations and offers that end soon, or have ended, however long ago, with nothing decided. */
export const useLapsingHolds = (seesOffers: boolean) =>
  useQuery({
    queryKey: ['lapsing-holds', seesOffers],
    queryFn: () => fetchLapsingHolds(seesOffers),
    refetchInterval: 120_000,
  });
