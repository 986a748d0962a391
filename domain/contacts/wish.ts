import type { Day } from '../days/day';
import { jsonList } from '../json-list';
import { LIMITS } from '../limits';
import type { ContactStatus } from './contact-values';

/** Dates and party, as far as they were said. Each message keeps its own; a contact, the current one. */
export interface Wish {
  checkInDate?: Day | null;
  checkOutDate?: Day | null;
  guestCount?: number | null;
  childAges?: number[] | null;
}

const datesOf = ({ checkInDate, checkOutDate }: Wish): Wish => ({ checkInDate, checkOutDate });
const partyOf = ({ guestCount, childAges }: Wish): Wish => ({ guestCount, childAges });

export const wishOf = (source: Wish): Wish => ({ ...datesOf(source), ...partyOf(source) });

const spelled = ({ checkInDate, checkOutDate, guestCount, childAges }: Wish) =>
  [checkInDate, checkOutDate, guestCount, childAges].join('/');

export const isSameWish = (a: Wish, b: Wish): boolean => spelled(a) === spelled(b);

/** Every way to read a message, the likeliest first. */
export const readingsOf = (message: Wish & { otherReadings?: unknown }): Wish[] => [
  wishOf(message),
  ...jsonList<Wish>(message.otherReadings),
];

/** The dates and the party on which all readings agree. A guess is never taken for a fact. */
export function agreedWish([first = {}, ...others]: readonly Wish[]): Wish {
  const agreed = (part: (wish: Wish) => Wish) =>
    others.every((other) => isSameWish(part(other), part(first))) ? part(first) : {};
  return { ...agreed(datesOf), ...agreed(partyOf) };
}

/** A message that does not say who comes means the party that is known. */
export function withKnownParty<Asked extends Wish>(asked: Asked, known: Wish | undefined): Asked {
  if (asked.guestCount || !known?.guestCount) return asked;
  const childAges = asked.childAges?.length ? asked.childAges : known.childAges;
  return (childAges?.length ?? 0) < known.guestCount
    ? { ...asked, guestCount: known.guestCount, childAges }
    : asked;
}

function partyAfter(before: Wish, asked: Wish): Wish {
  const { guestCount, childAges } = withKnownParty(asked, before);
  if (!guestCount || guestCount > LIMITS.contactGuests) return partyOf(before);
  // In a smaller party, nobody knows whether it is the children who stay at home.
  const keepsChildren = !childAges?.length && guestCount >= (before.guestCount ?? 0);
  return { guestCount, childAges: keepsChildren ? (before.childAges ?? childAges) : childAges };
}

/**
 * A contact's wish once a message has asked for something. What the message leaves out stays.
 * Anyone can write under any address, so what a guest is waiting for changes only by the hosts.
 */
export function wishAfter(
  contact: Wish & { status?: ContactStatus },
  asked: Wish,
  today: Day,
): Wish {
  if (contact.status === 'WARTELISTE' && contact.checkInDate) return wishOf(contact);
  const hasWholeStay = contact.checkOutDate && (contact.checkInDate ?? '') >= today;
  const replacesDates = asked.checkInDate && (asked.checkOutDate || !hasWholeStay);
  return { ...datesOf(replacesDates ? asked : contact), ...partyAfter(contact, asked) };
}
