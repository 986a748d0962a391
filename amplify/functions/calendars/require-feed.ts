import { Refusal } from '#domain/refusal';
import type { Row } from '../../data/rows';

export function requireFeed(feed: Row<'CalendarFeed'> | undefined): Row<'CalendarFeed'> {
  if (feed) return feed;
  throw new Refusal('NOT_FOUND', 'Dieses Portal wurde inzwischen entfernt.');
}
