import type { StayAccount } from '#domain/bank/stay-account';
import { fullName } from '#domain/contacts/full-name';
import { formatStay } from '#domain/days/format-day';
import { stayOf } from '#domain/stays/booked-stay';

export const stayTitle = ({ guest, booking }: StayAccount): string =>
  `${fullName(guest)}, ${formatStay(stayOf(booking))}`;
