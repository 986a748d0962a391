import ICAL from 'ical.js';
import type { Day } from '../../days/day';
import { DAY_MS } from '../../days/durations';
import { FeedError } from './feed-error';
import { isAfter, ownDay, readTime, type Time } from './times';
import { toIcalTime } from './zones';

/** The dates that ical.js may try for one feed: under a second's work. */
const MAX_STEPS = 100_000;

/** Some programs write "never" as the year 4500 or 9999. */
const NEVER = '2100-01-01';

class BeyondTheEnd extends Error {}

export type RuleFollower = (rule: string, start: Time) => Time[];

function partsOf(rule: string) {
  const parts = rule.toUpperCase().replaceAll(' ', '').split(';').filter(Boolean);
  const valueOf = (name: string) => parts.find((part) => part.startsWith(name))?.slice(name.length);
  const pattern = parts.filter((part) => !/^(UNTIL|COUNT)=/.test(part)).join(';');
  return { pattern, until: valueOf('UNTIL='), count: Number(valueOf('COUNT=')) || undefined };
}

/** Gives the starts of a series, its first included. One without an end stops at `horizon`. */
export function ruleFollower(horizon: Day): RuleFollower {
  let steps = 0;
  function take(count: number): void {
    steps += count;
    if (steps > MAX_STEPS) throw new FeedError('Der Kalender enthält zu lange Terminserien.');
  }

  return (rule, start) => {
    const { pattern, until, count } = partsOf(rule);
    const last = readTime(until ?? NEVER, start.zone);
    const isEndless = ownDay(last) >= NEVER && (until !== undefined || !count);
    const end = isEndless ? readTime(horizon, start.zone) : last;
    const at = (time: ICAL.Time): Time => ({ ...start, wall: time.toUnixTime() * 1000 });
    const isPast = (time: Time) =>
      end.allDay ? time.wall >= end.wall + DAY_MS : isAfter(time, end);

    // ical.js searches for ever for a date that a rule never meets, such as 30 February.
    class BoundedIterator extends ICAL.RecurIterator {
      override check_contracting_rules(): boolean {
        take(1);
        if (isPast(at(this.last))) throw new BeyondTheEnd();
        return super.check_contracting_rules();
      }
    }

    const starts = [start];
    try {
      const recur = ICAL.Recur.fromString(pattern);
      // It walks through an interval day by day, and looks for a yearly date up to the year 20,000.
      take(recur.interval);
      recur.until = toIcalTime(end.wall + 366 * DAY_MS);
      const iterator = new BoundedIterator({ rule: recur, dtstart: toIcalTime(start.wall) });
      while (starts.length < (count ?? Infinity)) {
        const next: ICAL.Time | null = iterator.next();
        if (!next || isPast(at(next))) break;
        if (at(next).wall > start.wall) starts.push(at(next));
      }
    } catch (error) {
      if (!(error instanceof BeyondTheEnd)) throw error;
    }
    return starts;
  };
}
