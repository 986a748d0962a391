import { z } from 'zod';
import { addDays, type Day } from '../days/day';
import type { SettingDefinition } from '../settings/setting-definition';
import type { BookedStay } from '../stays/booked-stay';
import { countText } from '../texts/wording';
import { babyThingsOf, type CheckInAnswers } from './check-in';

/** Made by the server, so `saveSetting` does not take it. The token is empty while there is no link. */
export const CLEANER_LINK: SettingDefinition<{ token: string }> = {
  key: 'cleanerLink',
  schema: z.object({ token: z.string() }),
  defaults: { token: '' },
};

export const cleanerPagePath = (token: string): string => `/reinigung/${token}`;

export const PLAN_DAYS = { back: 90, ahead: 60 } as const;

/** What is to be ready for an arrival. Null is "not known yet". */
export interface Preparation {
  beds?: number | null;
  wantsTravelCot?: boolean | null;
  wantsHighChair?: boolean | null;
}

export interface PlannedStay extends BookedStay, Preparation {
  checkinTime: string;
  checkoutTime: string;
}

export interface Tick {
  id: string;
  doneAt: string;
  /** The `preparation` that the cleaner was shown. */
  preparedFor: string;
}

/** The empty apartment between two stays. This is all that the cleaner's link shows. */
export interface Turnover {
  id: string;
  departure?: Day | null;
  checkoutTime?: string | null;
  arrival?: Day | null;
  checkinTime?: string | null;
  /** Beds, cot and high chair in words. Empty without an arrival. */
  preparation: string;
  mayTick: boolean;
  doneAt?: string | null;
  /** It was done, but for other beds than are needed now. */
  isChanged: boolean;
}

/** A child in the cot needs no bed. */
export function preparationFor(guests: number, checkIn: CheckInAnswers): Preparation {
  const { wantsTravelCot, wantsHighChair } = checkIn;
  return { beds: Math.max(1, guests - (wantsTravelCot ? 1 : 0)), wantsTravelCot, wantsHighChair };
}

const inWords = (needs: Preparation) =>
  [
    needs.beds ? countText(needs.beds, 'Bett', 'Betten') : 'Zahl der Betten noch offen',
    ...babyThingsOf(needs),
  ].join(', ');

/**
 * A tick belongs to the day of departure, not to a booking: it outlives a change of guest or the
 * take-over of a portal's stay, and a guest who stays longer needs a new one.
 */
function turnover(
  leaving: PlannedStay | undefined,
  coming: PlannedStay | undefined,
  ticks: readonly Tick[],
  today: Day,
): Turnover {
  const id = leaving?.checkOutDate ?? `before-${coming?.checkInDate}`;
  const preparation = coming ? inWords(coming) : '';
  const tick = ticks.find((candidate) => candidate.id === id);
  const isChanged = Boolean(tick && coming && tick.preparedFor !== preparation);
  return {
    id,
    departure: leaving?.checkOutDate,
    checkoutTime: leaving?.checkoutTime,
    arrival: coming?.checkInDate,
    checkinTime: coming?.checkinTime,
    preparation,
    mayTick: !leaving || leaving.checkOutDate <= today,
    doneAt: isChanged ? null : tick?.doneAt,
    isChanged,
  };
}

/** The turnover under way and those to come, from stays that end at most `PLAN_DAYS.back` ago. */
export function cleaningPlan(
  stays: readonly PlannedStay[],
  ticks: readonly Tick[],
  today: Day,
): Turnover[] {
  const byArrival = stays.toSorted((a, b) => a.checkInDate.localeCompare(b.checkInDate));
  const departures = [...new Map(stays.map((stay) => [stay.checkOutDate, stay])).values()].sort(
    (a, b) => a.checkOutDate.localeCompare(b.checkOutDate),
  );
  const after = ({ checkOutDate }: BookedStay) =>
    byArrival.find(({ checkInDate }) => checkInDate >= checkOutDate);
  const last = addDays(today, PLAN_DAYS.ahead);
  return [
    ...byArrival.slice(0, 1).map((first) => turnover(undefined, first, ticks, today)),
    ...departures.map((leaving) => turnover(leaving, after(leaving), ticks, today)),
  ].filter(
    ({ departure, arrival }) =>
      (arrival ?? today) >= today && (departure ?? arrival ?? today) <= last,
  );
}
