import { mergeSpans, overlaps } from '../availability/day-parts';
import { HOUR_MS } from '../days/durations';
import type { Holder } from './holders';
import { isGuestStay } from './imported-stay';
import { isCovered, nightsWithout, sameNights, sharedNights, type Nights } from './nights';
import type { ComingEvent, KnownStay, Piece, Situation } from './situation';

/** An echo that outlives its original by this long is a stay in its own right. */
const ORPHAN_MS = 24 * HOUR_MS;

interface Echo extends Nights {
  echoOf: string[];
  orphanedSince?: string | null;
}

const fromTonight = ({ from, to }: Nights, { tonight }: Situation): Nights => ({
  from: Math.max(from, tonight),
  to,
});

/**
 * The originals within a stay that was taken for the portal's own guest: the hosts have dismissed
 * the conflict, or another portal has since shown the same nights as its reservation.
 */
function cededBy({ stay, ...nights }: KnownStay, situation: Situation): Holder[] {
  if (stay.kind !== 'UNLABELLED' || stay.bookingId) return [];
  return situation.holders.filter(
    (holder) =>
      (stay.echoOf.includes(holder.id) ||
        (holder.stay?.kind === 'RESERVATION' && holder.stay.echoOf.includes(stay.id))) &&
      isCovered(fromTonight(holder.nights, situation), [nights]),
  );
}

/** A booking that the hosts entered by hand for this very portal. "Another portal" names none. */
const cameFrom = ({ source }: Situation, holder: Holder) =>
  holder.source === source && source !== 'BOOKING_PLATFORM';

/** What the portal can be repeating: of ours what it was served, and any other portal's guests. */
function originalsOf(situation: Situation): Echo[] {
  const { holders, served, known } = situation;
  const takenOver = new Set(known.map(({ stay }) => stay.bookingId));
  const ceded = new Set(known.flatMap((other) => cededBy(other, situation)));
  const seen = holders.filter(
    (holder) => holder.stay || ceded.has(holder) || cameFrom(situation, holder),
  );
  const bookingIds = new Map(holders.map(({ id, stay }) => [id, stay?.bookingId]));
  return [...served, ...seen.map(({ id, nights }) => ({ ownerId: id, ...nights }))]
    .filter(({ ownerId, to }) => !takenOver.has(ownerId) && to >= situation.tonight)
    .map((period) => ({
      ...fromTonight(period, situation),
      echoOf: [period.ownerId, bookingIds.get(period.ownerId) ?? []].flat(),
    }));
}

/** An echo stays one while it lasts. Else two portals would keep a cancelled booking alive. */
function lastingEchoes(situation: Situation, originals: readonly Echo[]): Echo[] {
  const { known, holders, now } = situation;
  const standing = [
    ...originals,
    ...holders.map(({ id, nights }) => ({ ...nights, echoOf: [id] })),
  ];
  return known.flatMap(({ stay, ...nights }) => {
    if (stay.kind !== 'ECHO') return [];
    const { echoOf } = stay;
    const hasOriginal = standing.some(
      (other) => overlaps(other, nights) && other.echoOf.some((id) => echoOf.includes(id)),
    );
    if (hasOriginal) return { ...nights, echoOf };
    const orphanedSince = stay.orphanedSince ?? now.toISOString();
    const expired = now.getTime() - Date.parse(orphanedSince) >= ORPHAN_MS;
    return expired ? [] : { ...nights, echoOf, orphanedSince };
  });
}

/** The nights of the portal's own guests within an event. These never turn into an echo. */
function guestsWithin(coming: ComingEvent, situation: Situation): Nights[] {
  const { known, events } = situation;
  const listedAs = (guest: KnownStay) =>
    events.find((other) => other.event.uid === guest.stay.uid && sameNights(other, guest)) ??
    events.find((other) => sameNights(other, guest));
  const cededNights = (guest: KnownStay) => cededBy(guest, situation).map(({ nights }) => nights);
  return known
    .filter((guest) => overlaps(guest, coming) && isGuestStay(guest.stay))
    .filter((guest) => (listedAs(guest) ?? coming) === coming)
    .flatMap((guest) => nightsWithout(guest, cededNights(guest)));
}

/** One echo per period: equal ones join, and an earlier, shorter form of an original goes. */
function joined(echoes: readonly Echo[]): Echo[] {
  const byNights = new Map<string, Echo>();
  for (const echo of echoes) {
    const key = `${echo.from}/${echo.to}`;
    const twin = byNights.get(key);
    const echoOf = [...new Set([...(twin?.echoOf ?? []), ...echo.echoOf])];
    byNights.set(key, { ...echo, echoOf });
  }
  const all = [...byNights.values()];
  const isOutgrown = (echo: Echo) =>
    all.some(
      (other) =>
        other !== echo &&
        isCovered(echo, [other]) &&
        echo.echoOf.every((id) => other.echoOf.includes(id)),
    );
  return all.filter((echo) => !isOutgrown(echo));
}

/**
 * Splits an unlabelled event into what repeats others and what is the portal's own, since portals
 * join neighbouring periods. A repetition holds its original whole, and is believed only where
 * nothing of the event is left unexplained: a guest who merely overlaps one of ours is a conflict.
 */
export function echoSplitter(situation: Situation): (coming: ComingEvent) => Piece[] {
  const originals = originalsOf(situation);
  const lasting = lastingEchoes(situation, originals);
  // The portal has had these closed since it read them, so it cannot have sold them.
  const stillServed = situation.served.filter(({ withdrawnAt }) => !withdrawnAt);
  const closed = mergeSpans(situation.events.filter(({ event }) => event.kind === 'UNLABELLED'));

  return (coming) => {
    const guests = guestsWithin(coming, situation);
    const within = (echoes: readonly Echo[]) =>
      echoes
        .filter((echo) => overlaps(echo, coming) && isCovered(echo, closed))
        .flatMap((echo) =>
          nightsWithout(sharedNights(echo, coming), guests).map((left) => ({ ...echo, ...left })),
        );
    const [kept, fresh] = [within(lasting), within(originals)];
    const isExplained = isCovered(coming, [...guests, ...kept, ...fresh]);
    const echoes = joined(isExplained ? [...kept, ...fresh] : kept);
    const { event } = coming;
    return [
      ...echoes.map((echo): Piece => ({
        ...echo,
        event,
        kind: 'ECHO',
        isMirror: isCovered(echo, stillServed),
      })),
      ...nightsWithout(coming, echoes).map((own): Piece => ({
        ...own,
        event,
        kind: 'UNLABELLED',
        echoOf: [],
      })),
    ];
  };
}
