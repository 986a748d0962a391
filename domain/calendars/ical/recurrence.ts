import ICAL from 'ical.js';
import type { Day } from '../../days/day';
import { FeedError } from './feed-error';
import { momentOf, ownDay, readTime, type Time } from './times';
import { toIcalTime } from './zones';

/** The dates that ical.js may try for one feed: under a second's work. */
const MAX_STEPS = 100_000;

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

  return (rule, start) => {
    const { pattern, until, count } = partsOf(rule);
    const last = until || !count ? readTime(until ?? horizon, start.zone) : undefined;
    // Some programs write "never" as the year 4500 or 9999.
    const end = last && ownDay(last) >= '2100' ? readTime(horizon, start.zone) : last;
    const at = (time: ICAL.Time): Time => ({ ...start, wall: time.toUnixTime() * 1000 });
    const isPast = (time: Time) =>
      end && (end.allDay ? ownDay(time) > ownDay(end) : momentOf(time) > momentOf(end));

    // ical.js searches for ever for a date that a rule never meets, such as 30 February.
    class BoundedIterator extends ICAL.RecurIterator {
      override check_contracting_rules(): boolean {
        if (++steps > MAX_STEPS) throw new FeedError('Der Kalender enthält zu lange Terminserien.');
        if (isPast(at(this.last))) throw new BeyondTheEnd();
        return super.check_contracting_rules();
      }
    }

    const starts = [start];
    try {
      const options = { rule: ICAL.Recur.fromString(pattern), dtstart: toIcalTime(start.wall) };
      const iterator = new BoundedIterator(options);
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
