import { addHours } from 'date-fns';
import { getRows, queryRows } from '../../../shared/tables';
import type { Asking } from './asking';
import { namedStays } from './named-stays';

const WARNING_HOURS = 48;

/** Reservations and offers that end soon, or have ended, however long ago, with nothing decided. */
export async function holds({ now, isAdmin }: Asking) {
  const soon = addHours(now, WARNING_HOURS).toISOString();
  const pending = await queryRows('Booking', { index: 'byStatus', key: ['status', 'PENDING'] });
  const ending = pending.filter(({ holdUntil }) => (holdUntil ?? '') <= soon);
  // Editors may not read offers.
  const offers = await getRows('Offer', isAdmin ? ending.map(({ id }) => id) : []);
  const open = new Set(offers.filter(({ outcome }) => !outcome).map(({ id }) => id));
  const inGuestsHands = new Set(
    offers.filter(({ bookableUntil }) => new Date(bookableUntil ?? 0) > now).map(({ id }) => id),
  );
  // An offer loses its deadline once it has expired, and stays open until it is closed.
  const lapsing = ending.filter(
    ({ id, holdUntil }) => (holdUntil ?? open.has(id)) && !inGuestsHands.has(id),
  );
  return (await namedStays(lapsing)).map(({ stay, booking: { version, holdUntil } }) => ({
    ...stay,
    version,
    holdUntil,
    isOffer: open.has(stay.id),
  }));
}
