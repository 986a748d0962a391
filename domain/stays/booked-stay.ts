import type { Day, Stay } from '../days/day';
import type { Party } from './party';

export interface BookedStay {
  checkInDate: Day;
  checkOutDate: Day;
}

export interface BookedParty {
  numberOfGuests: number;
  childAges?: readonly number[] | null;
}

export const stayOf = ({ checkInDate, checkOutDate }: BookedStay): Stay => ({
  checkIn: checkInDate,
  checkOut: checkOutDate,
});

export const partyOf = ({ numberOfGuests, childAges }: BookedParty): Party => ({
  guests: numberOfGuests,
  childAges: childAges ?? [],
});
