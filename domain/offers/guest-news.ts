import {
  isFirm,
  isFromPortal,
  type BookingSource,
  type BookingStatus,
} from '../bookings/booking-values';
import { changesStayOrParty } from '../bookings/price-booking';
import { berlinDay } from '../days/berlin-time';
import type { Day } from '../days/day';
import type { BookedParty, BookedStay } from '../stays/booked-stay';

/** What a save of the hosts means for the guest. */
export type GuestNews = 'CONFIRMATION' | 'CHANGE' | 'CANCELLATION';

export interface Newsworthy extends BookedStay, BookedParty {
  status: BookingStatus;
  source: BookingSource;
  contactId: string | null;
  basePrice?: number | null;
  resortTaxExemptGuests?: number | null;
  cancelledAt?: string | null;
  cancellationFee?: number | null;
}

const differ = (before: Newsworthy, after: Newsworthy, basis: (booking: Newsworthy) => unknown[]) =>
  basis(before).join() !== basis(after).join();

/** Notes and the like are no news, and neither is a save that repeats the one before it. */
export function guestNews(
  before: Newsworthy | undefined,
  after: Newsworthy,
): GuestNews | undefined {
  if (after.status === 'PENDING') return undefined;
  const isKnown = before?.contactId === after.contactId;
  if (!isFirm(after)) {
    const isNews =
      isKnown &&
      differ(before, after, ({ status, cancelledAt, cancellationFee }) => [
        status,
        cancelledAt && berlinDay(cancelledAt),
        cancellationFee,
      ]);
    return isNews ? 'CANCELLATION' : undefined;
  }
  if (!isKnown || !isFirm(before)) return 'CONFIRMATION';
  // A portal's guest never sees our price.
  const changesSums = differ(before, after, (booking) => [
    !isFromPortal(after) && booking.basePrice,
    booking.resortTaxExemptGuests ?? 0,
  ]);
  return changesSums || changesStayOrParty(before, after) ? 'CHANGE' : undefined;
}

interface Circumstances {
  source?: BookingSource | null;
  mailsMuted?: boolean | null;
  checkOutDate: Day | null;
}

/** Why "Gast benachrichtigen" starts unticked, if so. The host can still tick it. */
export function whyNotNotify(
  { source, mailsMuted, checkOutDate }: Circumstances,
  today: Day,
): string | undefined {
  if (source && isFromPortal({ source })) return 'Das Portal schreibt dem Gast selbst.';
  if (mailsMuted) return 'Automatische E-Mails an diesen Gast sind ausgeschaltet.';
  return checkOutDate && checkOutDate < today ? 'Der Aufenthalt ist schon vorbei.' : undefined;
}
