import { isCalledOff } from '../bookings/accountable';
import { isFirm, isFromPortal, type BookingSource } from '../bookings/booking-values';
import type { Day } from '../days/day';
import { LIMITS } from '../limits';
import { toCents } from '../money/cents';
import { USUAL_GUESTS } from '../stays/party';
import { stayOf } from '../stays/booked-stay';
import { stayProblem } from '../stays/stay-problem';
import { isReadable, type Entry, type FileStay } from './entry';
import type { ImportStay } from './import-input';

export const PAID_LABELS = {
  PAST: 'Alle vergangenen, und was die Datei nennt',
  FILE: 'Nur was die Datei als bezahlt nennt',
  ALL: 'Alle, auch die künftigen',
} as const;

/** What the hosts say about a file as a whole. */
export interface Choices {
  paid: keyof typeof PAID_LABELS;
  /** For rows that name none. */
  source: BookingSource;
}

/** A portal's stay is paid with its payout. */
export const isPaidInFull = ({ isPaid, paid, price, commission }: FileStay): boolean =>
  Boolean(isPaid) || (Boolean(paid) && toCents(paid) >= toCents(price) - toCents(commission));

/** A file that calls some stay paid keeps track of payments, and is believed. Deposits alone do not. */
export function usualPaid(entries: readonly Entry[]): Choices['paid'] {
  const isKept = entries
    .filter(isReadable)
    .some(({ guestKey, stay }) => Boolean(guestKey) || (stay && isPaidInFull(stay)));
  return isKept ? 'FILE' : 'PAST';
}

interface Circumstances extends Choices {
  today: Day;
  /** Our own export's statuses were chosen by the hosts, and stay. */
  isOwnExport: boolean;
}

function statusOf({ status, checkOutDate }: FileStay, { today, isOwnExport }: Circumstances) {
  if (isOwnExport) return status;
  // Whether a guest who stayed away was charged, no file says.
  if (status === 'NO_SHOW') return 'CANCELLED';
  if (!isFirm({ status })) return status;
  return checkOutDate < today ? 'COMPLETED' : 'CONFIRMED';
}

/** Fills in what the file leaves open, and says where that may surprise. */
export function stayToStore(stay: FileStay, given: Circumstances): [ImportStay, string[]] {
  const status = statusOf(stay, given);
  const named = stay.source ?? given.source;
  const isPast = stay.checkOutDate < given.today;
  const isMarked = given.paid === 'ALL' || (given.paid === 'PAST' && isPast);
  const isCharged = isFirm({ status }) || (status === 'CANCELLED' && Boolean(stay.cancellationFee));
  const guests = stay.numberOfGuests ?? USUAL_GUESTS;
  const numberOfGuests = Math.min(guests, LIMITS.bookingGuests);
  const tooMany = guests > numberOfGuests && `${guests} Personen laut Datei`;
  const hints = [
    tooMany && `${tooMany}; eingetragen werden ${numberOfGuests}.`,
    stay.numberOfGuests === undefined && `Ohne Personenzahl; eingetragen werden ${guests}.`,
    stay.price == null && !isCalledOff(stay) && 'Ohne Preis.',
    status === 'PENDING' && !isPast && 'Nicht bestätigt; die Nächte bleiben frei.',
  ];
  const stored: ImportStay = {
    ...stay,
    status,
    numberOfGuests,
    childAges: stay.childAges.slice(0, numberOfGuests),
    // Only a portal's booking can keep a commission.
    source: stay.commission && !isFromPortal({ source: named }) ? 'BOOKING_PLATFORM' : named,
    isPaid: isCharged && (isMarked || Boolean(stay.isPaid)),
    notes: [stay.notes, tooMany].filter(Boolean).join('\n') || undefined,
  };
  return [stored, hints.filter((hint) => typeof hint === 'string')];
}

export function storingProblem(stay: ImportStay, today: Day): string | undefined {
  const charged = stay.status === 'CANCELLED' ? stay.cancellationFee : stay.price;
  return toCents(stay.commission) > toCents(charged)
    ? 'Die Provision ist höher als der Preis.'
    : stayProblem(stayOf(stay), today);
}
