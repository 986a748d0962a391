import {
  blackoutSpan,
  partNumber,
  staySpan,
  type BlackoutPeriod,
  type Span,
} from '../availability/day-parts';
import { BLACKOUT_REASON_LABELS, isFirm, isFromPortal } from '../bookings/booking-values';
import { makeDay, nightsOf, type Day } from '../days/day';
import { sum } from '../money/cents';
import { stayOf, type BookedStay } from '../stays/booked-stay';
import type { ReportedBooking } from './monthly-figures';

type Reason = keyof typeof BLACKOUT_REASON_LABELS;

export const USE_LABELS = { let: 'Vermietet', own: 'Selbst genutzt', vacant: 'Leerstand' } as const;
type Use = keyof typeof USE_LABELS;

const closed = (reason: Reason) =>
  ({ use: 'vacant', label: `Gesperrt: ${BLACKOUT_REASON_LABELS[reason]}` }) as const;

/** Where a night has several claims, the first of these counts: guests go before a blackout. */
const KINDS = {
  BOOKED: { use: 'let', label: 'Buchungen' },
  FREE: { use: 'own', label: 'Kostenlos überlassen' },
  PORTAL: { use: 'let', label: 'Aus Portalen, nicht übernommen' },
  PERSONAL_USE: { use: 'own', label: BLACKOUT_REASON_LABELS.PERSONAL_USE },
  RENOVATION: closed('RENOVATION'),
  MAINTENANCE: closed('MAINTENANCE'),
  HOLIDAY: closed('HOLIDAY'),
  OTHER: closed('OTHER'),
  EMPTY: { use: 'vacant', label: 'Ohne Gäste' },
} as const satisfies Record<string, { use: Use; label: string }>;
type Kind = keyof typeof KINDS;
const IN_ORDER = Object.keys(KINDS) as Kind[];

export interface Occupants {
  bookings: readonly (BookedStay & Pick<ReportedBooking, 'status' | 'source' | 'basePrice'>)[];
  /** Portal stays that no booking stands for. */
  missing: readonly BookedStay[];
  blackouts: readonly (BlackoutPeriod & { reason?: Reason | null })[];
}

export interface UseOfDays {
  days: number;
  parts: { label: string; days: number }[];
}

export interface DaysOfUse extends Record<Use, UseOfDays> {
  /** From today on. They are in none of the three. */
  ahead: { days: number; booked: number };
  /** Let, of let and own use: the share by which vacant days are usually split. */
  letShare: number | undefined;
}

function claimsOf({ bookings, missing, blackouts }: Occupants): (Span & { kind: Kind })[] {
  const claim = (kind: Kind, span: Span | undefined) => (span ? [{ kind, ...span }] : []);
  const isFree = (booking: Occupants['bookings'][number]) =>
    booking.basePrice === 0 && !isFromPortal(booking);
  return [
    ...bookings
      .filter(isFirm)
      .flatMap((booking) => claim(isFree(booking) ? 'FREE' : 'BOOKED', staySpan(stayOf(booking)))),
    ...missing.flatMap((stay) => claim('PORTAL', staySpan(stayOf(stay)))),
    ...blackouts.flatMap((blackout) => claim(blackout.reason ?? 'OTHER', blackoutSpan(blackout))),
  ].sort((a, b) => IN_ORDER.indexOf(a.kind) - IN_ORDER.indexOf(b.kind));
}

/** Each day of a year counts once, for whoever had the night that begins on it. */
export function daysOfUse(occupants: Occupants, year: number, today: Day): DaysOfUse {
  const claims = claimsOf(occupants);
  const kindOf = (day: Day): Kind => {
    const evening = partNumber(day, 'EVENING');
    return claims.find(({ from, to }) => from <= evening && evening <= to)?.kind ?? 'EMPTY';
  };
  const nights = nightsOf({ checkIn: makeDay(year, 1, 1), checkOut: makeDay(year + 1, 1, 1) });
  const past = nights.filter((day) => day < today).map(kindOf);
  const ahead = nights.filter((day) => day >= today).map(kindOf);

  function usedAs(use: Use): UseOfDays {
    const parts = IN_ORDER.filter((kind) => KINDS[kind].use === use)
      .map((kind) => ({ label: KINDS[kind].label, days: past.filter((k) => k === kind).length }))
      .filter(({ days }) => days > 0);
    return { days: sum(parts.map(({ days }) => days)), parts };
  }
  const uses = { let: usedAs('let'), own: usedAs('own'), vacant: usedAs('vacant') };
  const used = uses.let.days + uses.own.days;
  return {
    ...uses,
    ahead: { days: ahead.length, booked: ahead.filter((kind) => KINDS[kind].use === 'let').length },
    letShare: used > 0 ? uses.let.days / used : undefined,
  };
}
