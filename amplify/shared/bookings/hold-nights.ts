import { isDeepStrictEqual } from 'node:util';
import {
  bookingEntry,
  conflictsOf,
  describeEntry,
  isInForce,
  type HoldingBooking,
} from '#domain/availability/occupancy';
import { Refusal } from '#domain/refusal';
import { GUEST, type Actor } from '../actors';
import { occupancyIn, replaceEntry } from '../occupancy';
import type { Transaction } from '../transaction';
import { nameEntries } from './name-entries';

/** Moves a booking's hold on the calendar along with it, or refuses where the nights are taken. */
export async function holdNights(
  tx: Transaction,
  before: HoldingBooking | undefined,
  after: HoldingBooking,
  actor: Actor,
): Promise<void> {
  const previous = before && bookingEntry(before);
  const wanted = bookingEntry(after);
  if (isDeepStrictEqual(previous, wanted)) return;
  const next = wanted && isInForce(wanted, tx.now) ? wanted : undefined;

  const conflicts = next ? conflictsOf(next, await occupancyIn(tx, next), tx.now) : [];
  if (conflicts.length > 0) {
    // A guest must not learn who else is coming.
    if (actor.id === GUEST.id)
      throw new Refusal('CONFLICT', 'Der Zeitraum ist leider nicht mehr frei.');
    const named = await nameEntries(conflicts.slice(0, 5));
    throw new Refusal(
      'CONFLICT',
      `Der Zeitraum ist nicht frei: ${named.map(describeEntry).join('; ')}.`,
    );
  }
  await replaceEntry(tx, after.id, previous, next);
}
