import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import { feedHorizon } from '#domain/calendars/feed-window';
import { readFeed } from '#domain/calendars/read-feed';
import { writeCalendar } from '#domain/calendars/write-calendar';
import { dayNumber } from '#domain/days/day';

const TODAY = '2031-01-01';
const MAX_RATIO = 20;

function millisecondsToRead(count: number): number {
  const events = Array.from({ length: count }, (_, n) => {
    const night = dayNumber(TODAY) + n;
    return { ownerId: String(n), from: night, to: night, summary: 'Belegt' };
  });
  const file = Buffer.from(writeCalendar('Bench', events, new Date()));
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const feed = readFeed(file, feedHorizon(TODAY));
    if (!feed.ok || feed.value.events.length !== count) throw new Error('The feed was misread.');
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** Reading a feed must grow no faster than its events, up to the limit. */
export default async function (): Promise<void> {
  const large = millisecondsToRead(FEED_LIMITS.events);
  const ratio = large / millisecondsToRead(FEED_LIMITS.events / 10);
  console.log(
    `Reading ${FEED_LIMITS.events} events: ${large.toFixed(0)} ms, ${ratio.toFixed(1)}× a tenth of them`,
  );
  if (ratio > MAX_RATIO) throw new Error('Reading a feed grows faster than its events.');
}
