import { overlaps } from '../availability/day-parts';
import { echoSplitter } from './echoes';
import type { Holder } from './holders';
import { isGuestStay } from './imported-stay';
import { nightsWithout, sameNights, toNights, type Nights } from './nights';
import type { ComingEvent, Piece, Situation } from './situation';

const idsOf = (holders: readonly Holder[]): string[] =>
  holders.flatMap(({ id, stay }) => (stay?.bookingId ? [id, stay.bookingId] : [id]));

/**
 * Nobody comes for a block, so it is in the way of nothing that is there already. Portals join
 * neighbouring blocks, so one can be part mirror and part the portal's own.
 */
function blockPieces(coming: ComingEvent, { holders, served, known }: Situation): Piece[] {
  const beneath = [
    ...idsOf(holders.filter(({ nights }) => overlaps(nights, coming))),
    ...served.filter((period) => overlaps(period, coming)).map(({ ownerId }) => ownerId),
  ];
  function pieceOf(nights: Nights, isMirror: boolean): Piece {
    const earlier = known.find((other) => other.stay.kind === 'BLOCK' && sameNights(other, nights));
    const echoOf = [...(earlier?.stay.echoOf ?? []), ...beneath];
    return { ...coming, ...nights, kind: 'BLOCK', echoOf, isMirror };
  }
  const own = nightsWithout(coming, served);
  return [
    ...own.map((nights) => pieceOf(nights, false)),
    ...nightsWithout(coming, own).map((nights) => pieceOf(nights, true)),
  ];
}

/** A reservation is no mirror. But the same guests may be on record by another way. */
function reservationPiece(coming: ComingEvent, { holders, known, source }: Situation): Piece {
  const { uid } = coming.event;
  const copied = holders.filter(
    ({ stay, nights }) => uid !== '' && stay?.uid === uid && overlaps(nights, coming),
  );
  const isOwn = () => known.some(({ stay }) => stay.uid === uid && isGuestStay(stay));
  if (copied.length > 0 && !isOwn()) return { ...coming, kind: 'ECHO', echoOf: idsOf(copied) };

  const nights = toNights(coming.event);
  const same = holders.filter(
    (holder) =>
      sameNights(holder.nights, nights) &&
      (holder.stay ? holder.stay.kind === 'UNLABELLED' : holder.source === source),
  );
  return { ...coming, kind: 'RESERVATION', echoOf: idsOf([...copied, ...same]) };
}

export function piecesOf(situation: Situation): Piece[] {
  const split = echoSplitter(situation);
  return situation.events.flatMap((coming) => {
    if (coming.event.kind === 'BLOCK') return blockPieces(coming, situation);
    if (coming.event.kind === 'RESERVATION') return reservationPiece(coming, situation);
    return split(coming);
  });
}
