import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import { currentEvents, eventsInBusiestYear, feedHorizon } from '#domain/calendars/feed-window';
import { readFeed, type Feed } from '#domain/calendars/read-feed';
import { berlinDay } from '#domain/days/berlin-time';
import type { Parsed } from '#domain/parsed';
import type { Row } from '../../data/rows';
import { downloadFeed } from './download-feed';
import { shareOfTime } from './share-of-time';

type Portal = Row<'CalendarFeed'>;

/** For all files together. */
const READING_MS = 6000;

export const NO_EVENTS: Feed = { events: [], cancelledUids: [] };

function readFile(file: Buffer, allowedMs: number): Parsed<Feed> {
  const today = berlinDay(new Date());
  const feed = readFeed(file, feedHorizon(today), allowedMs);
  if (!feed.ok) return feed;
  if (eventsInBusiestYear(currentEvents(feed.value.events, today)) <= FEED_LIMITS.staysPerYear) {
    return feed;
  }
  const message = `Der Kalender enthält mehr als ${FEED_LIMITS.staysPerYear} Belegungen in einem Jahr. Gehört er zu mehreren Wohnungen?`;
  return { ok: false, message };
}

const sizeOf = (file: Parsed<Buffer> | undefined) => (file?.ok ? file.value.length : 0);

/** Reading blocks the process, so it begins only when no download can time out behind it. */
export async function readPortals(
  portals: readonly Portal[],
): Promise<{ portal: Portal; result: Parsed<Feed> }[]> {
  const downloads = await Promise.all(
    portals.map(async (portal) => ({
      portal,
      file: portal.url ? await downloadFeed(portal.url) : undefined,
    })),
  );
  const deadline = performance.now() + READING_MS;
  // The short ones first, which leave most of their share to the long ones.
  return downloads
    .sort((a, b) => sizeOf(a.file) - sizeOf(b.file))
    .map(({ portal, file }, done) => {
      if (!file) return { portal, result: { ok: true, value: NO_EVENTS } };
      const allowedMs = shareOfTime(deadline, downloads.length - done);
      return { portal, result: file.ok ? readFile(file.value, allowedMs) : file };
    });
}
