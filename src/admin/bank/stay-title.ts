import type { StayAccount } from '#domain/bank/stay-account';
import { ERASED_GUEST, fullName } from '#domain/contacts/full-name';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';

export const guestName = ({ guest }: Pick<StayAccount, 'guest'>): string =>
  guest.lastName ? fullName(guest) : ERASED_GUEST;

export const stayTitle = (stay: StayAccount): string =>
  `${guestName(stay)}, ${formatStay(stayOf(stay.booking))}`;
