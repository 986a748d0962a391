import { isFree } from '#domain/availability/free-stays';
import { spanAround } from '#domain/availability/gaps';
import { entriesOfOthers, type OccupancyEntry } from '#domain/availability/occupancy';
import type { PriceList } from '#domain/bookings/price-booking';
import { berlinDay } from '#domain/days/berlin-time';
import { brokenRule, OBSTACLES, type Obstacle } from '#domain/instant/obstacles';
import { instantObstacle } from '#domain/pricing/instant-obstacle';
import { partyOf, stayOf, type BookedParty, type BookedStay } from '#domain/stays/booked-stay';
import { occupancyIn } from '../occupancy';
import type { Transaction } from '../transaction';

type Trip = BookedStay & BookedParty & { id?: string };

export interface Situation extends PriceList {
  /** One for each portal that could not be read just now. */
  portalWarnings: readonly string[];
}

export async function takenAround(tx: Transaction, trip: Trip): Promise<OccupancyEntry[]> {
  return entriesOfOthers(await occupancyIn(tx, spanAround(stayOf(trip))), trip.id);
}

/** With no host to look at the portals, nights count as free only when all could be read. */
export async function calendarObstacle(
  tx: Transaction,
  trip: Trip,
  { portalWarnings }: Situation,
): Promise<Obstacle | undefined> {
  if (!isFree(stayOf(trip), await takenAround(tx, trip))) return OBSTACLES.taken;
  return portalWarnings.length > 0 ? OBSTACLES.portalUnread : undefined;
}

/** The calendar and the hosts' rules. Neither depends on who asks. */
export async function stayObstacle(
  tx: Transaction,
  trip: Trip,
  situation: Situation,
): Promise<Obstacle | undefined> {
  const sentence = instantObstacle(
    { ...stayOf(trip), ...partyOf(trip) },
    { ...situation, taken: await takenAround(tx, trip), today: berlinDay(tx.now) },
  );
  const broken = sentence ? brokenRule(sentence) : undefined;
  return (await calendarObstacle(tx, trip, situation)) ?? broken;
}
