import { isFirm, type BookingStatus } from '../bookings/booking-values';
import { berlinDay, berlinTime } from '../days/berlin-time';
import { addDays, earlier, type Day, type Stay } from '../days/day';
import { keysOf } from '../keys-of';
import type { Cents } from '../money/cents';
import { balanceReminderDay, type PaymentPlan } from '../payments/payment-plan';
import { TIMED_MAILS, type TimedMailKind } from './timed-mail-kinds';

export interface MailFacts extends Stay, Pick<PaymentPlan, 'depositDueOn' | 'balanceDueOn'> {
  status: BookingStatus;
  mailsMuted: boolean;
  /** The portal collects the money or sets its deadlines, so ours do not apply. */
  fromPortal: boolean;
  confirmedOn: Day;
  accommodationCents: Cents;
  paidCents: Cents;
  lacksDeposit: boolean;
  lastPayment?: { paidOn: Day; recordedOn: Day };
}

type Timing = Record<TimedMailKind, { enabled: boolean; days: number }>;
type Window = { from: Day; until: Day } | undefined;

/** How long a missed mail is made up for, after an outage or when it is switched on. */
export const DAYS_LATE = 3;
/** An older payment was copied from paper, and its guest was thanked long ago. */
const RECEIPT_DAYS = 14;
const WAKING_HOURS = { from: '08:00', until: '20:00' };

const startingOn = (from: Day, atLatest?: Day): Window => {
  const until = addDays(from, DAYS_LATE);
  return { from, until: earlier(until, atLatest ?? until) };
};

function receiptWindow({ lastPayment, checkOut }: MailFacts): Window {
  if (!lastPayment) return undefined;
  const atLatest = earlier(addDays(lastPayment.paidOn, RECEIPT_DAYS), checkOut);
  return startingOn(lastPayment.recordedOn, atLatest);
}

/** The days on which each mail may go out; none where it has no cause. */
function windows(facts: MailFacts, timing: Timing): Record<TimedMailKind, Window> {
  const { checkIn, checkOut, paidCents, lacksDeposit, fromPortal } = facts;
  const isPaid = paidCents >= facts.accommodationCents;
  const depositDay = addDays(facts.depositDueOn, timing.depositReminder.days);
  const balanceDay = balanceReminderDay(
    facts.balanceDueOn,
    facts.confirmedOn,
    timing.balanceReminder.days,
  );
  // The balance reminder asks for all that is open, the deposit too.
  const lastDepositDay = timing.balanceReminder.enabled ? addDays(balanceDay, -1) : checkIn;
  const when = (cause: boolean, window: Window) => (cause && !fromPortal ? window : undefined);
  return {
    depositReminder: when(lacksDeposit, startingOn(depositDay, earlier(lastDepositDay, checkIn))),
    depositReceived: when(paidCents > 0 && !isPaid, receiptWindow(facts)),
    balanceReminder: when(!isPaid, startingOn(balanceDay, checkIn)),
    paymentReceived: when(paidCents > 0 && isPaid, receiptWindow(facts)),
    arrival: { from: addDays(checkIn, -timing.arrival.days), until: checkIn },
    thanks: startingOn(addDays(checkOut, timing.thanks.days)),
  };
}

/**
 * A new arrival sets new deadlines and needs new directions. A new departure changes neither, and
 * no move is a second payment or a second stay to thank for.
 */
export function mailKey(kind: TimedMailKind, { checkIn }: Pick<Stay, 'checkIn'>): string {
  return TIMED_MAILS[kind].days && kind !== 'thanks' ? `${kind}/${checkIn}` : kind;
}

/** Keys of the first release go on with further dates. */
const isAmong = (key: string, sentKeys: readonly string[]) =>
  sentKeys.some((sent) => sent === key || sent.startsWith(`${key}/`));

/** The mails to send now, given the keys of those already sent. */
export function dueMails(
  facts: MailFacts,
  timing: Timing,
  sentKeys: readonly string[],
  now: Date,
): TimedMailKind[] {
  const [today, time] = [berlinDay(now), berlinTime(now)];
  if (facts.mailsMuted || !isFirm(facts)) return [];
  if (time < WAKING_HOURS.from || time >= WAKING_HOURS.until) return [];
  const open = windows(facts, timing);
  return keysOf(TIMED_MAILS).filter((kind) => {
    const window = open[kind];
    if (!window || today < window.from || today > window.until) return false;
    // On the day of departure the guests are still there in the morning.
    if (kind === 'thanks' && today === facts.checkOut && time < '14:00') return false;
    return timing[kind].enabled && !isAmong(mailKey(kind, facts), sentKeys);
  });
}
