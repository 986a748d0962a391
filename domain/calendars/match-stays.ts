import { overlaps } from '../availability/day-parts';
import type { ImportedStayKind } from './calendar-values';
import { sameNights } from './nights';
import type { KnownStay, Piece } from './situation';

type Likeness = (piece: Piece, known: KnownStay) => boolean;

const familyOf = (kind: ImportedStayKind) => (kind === 'RESERVATION' ? 'UNLABELLED' : kind);

const sameUid: Likeness = ({ event }, { stay }) => event.uid !== '' && event.uid === stay.uid;

/** A reservation that reads differently is another guest's, even on the same dates. */
const mayBeRenamed: Likeness = ({ kind, event }, { stay }) =>
  !stay.cancelledAt &&
  (kind !== 'RESERVATION' ||
    (event.summary === stay.summary && event.description === stay.description));

/** From certain to likely. Ids alone do not do: portals change them daily, or give all the same. */
const LIKENESSES: Likeness[] = [
  (piece, known) => sameNights(piece, known) && sameUid(piece, known),
  (piece, known) => sameNights(piece, known) && mayBeRenamed(piece, known),
  (piece, known) => overlaps(piece, known) && sameUid(piece, known),
  sameUid,
  (piece, known) =>
    overlaps(piece, known) && piece.kind !== 'RESERVATION' && mayBeRenamed(piece, known),
];

/** Which stay on record each piece continues. */
export function matchStays(
  pieces: readonly Piece[],
  known: readonly KnownStay[],
): Map<Piece, KnownStay> {
  const matches = new Map<Piece, KnownStay>();
  const unmatched = [...known];
  for (const isLike of LIKENESSES) {
    for (const piece of pieces.filter((candidate) => !matches.has(candidate))) {
      const index = unmatched.findIndex(
        (other) => isLike(piece, other) && familyOf(piece.kind) === familyOf(other.stay.kind),
      );
      const [match] = index < 0 ? [] : unmatched.splice(index, 1);
      if (match) matches.set(piece, match);
    }
  }
  return matches;
}
