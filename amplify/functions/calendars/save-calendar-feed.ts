import { FEED_LIMITS } from '#domain/calendars/calendar-values';
import { checkFeedAddress } from '#domain/calendars/feed-address';
import { feedInput } from '#domain/calendars/feed-input';
import { parseInput } from '#domain/input/parse-input';
import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';
import { addressPolicy } from '../../shared/calendars/download-feed';
import { syncFeeds } from '../../shared/calendars/sync-feeds';
import { idForRequest, newToken } from '../../shared/ids';
import type { Operation } from '../../shared/resolver';
import { allRows, getRow } from '../../shared/tables';
import { requireVersion, transact } from '../../shared/transact';
import { requireFeed } from './require-feed';
import { withNotices } from './with-notices';

const NEVER_FETCHED = {
  lastAttemptAt: null,
  lastSuccessAt: null,
  lastError: null,
  failingSince: null,
  failureNotifiedAt: null,
};

function cleanAddress(typed: string): string {
  const url = checkFeedAddress(typed, addressPolicy());
  if (!url.ok) throw new Refusal('INVALID', url.message);
  return url.value.href;
}

async function requireRoomFor(id: string, name: string, url: string | null | undefined) {
  const others = (await allRows('CalendarFeed')).filter((feed) => feed.id !== id);
  if (others.length >= FEED_LIMITS.feeds) {
    throw new Refusal('LIMIT', `Sie können höchstens ${FEED_LIMITS.feeds} Portale verbinden.`);
  }
  const isTwin = (feed: Row<'CalendarFeed'>) =>
    feed.name.toLowerCase() === name.toLowerCase() || (url && feed.url === url);
  const twin = others.find(isTwin);
  if (twin) {
    throw new Refusal('DUPLICATE', `Name oder Adresse gehören bereits zu „${twin.name}“.`);
  }
}

/** Fetches the feed at once. A failure is stored with it and refuses nothing: portals have outages. */
export const saveCalendarFeed: Operation<'saveCalendarFeed'> = async (args, caller) => {
  const input = parseInput(feedInput, args.input);
  const id = input.id ?? idForRequest('calendar-feed', input.requestId);
  const typedUrl = input.url && cleanAddress(input.url);
  await requireRoomFor(id, input.name, typedUrl);

  const saved = await transact(async (tx) => {
    const stored = await tx.get('CalendarFeed', id);
    if (input.id) requireVersion(requireFeed(stored), input.version);
    else if (stored) return stored;
    else tx.put('CalendarExport', { id, token: newToken(), served: [] });
    const url = typedUrl === undefined ? stored?.url : typedUrl;
    return tx.put('CalendarFeed', {
      stayIds: [],
      createdBy: caller.userId,
      ...stored,
      ...(url !== stored?.url && NEVER_FETCHED),
      id,
      name: input.name,
      url,
      ignoreBlocks: input.ignoreBlocks ?? stored?.ignoreBlocks ?? false,
      version: (stored?.version ?? 0) + 1,
    });
  });
  await syncFeeds([saved]);
  return withNotices(requireFeed(await getRow('CalendarFeed', id)));
};
