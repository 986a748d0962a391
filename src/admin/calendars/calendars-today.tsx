import { CalendarOff, CalendarX, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import {
  CALENDARS_PATH,
  EMPTINESS_TEXT,
  emptinessTitle,
  failureTitle,
} from '#domain/calendars/feed-notices';
import { hasFailedForLong } from '#domain/calendars/feed-status';
import { formatInstant } from '#domain/days/format-day';
import { useCalendarFeeds, type CalendarFeed } from '#api/calendars/feeds';
import { useImportedStays } from '#api/calendars/imported-stays';
import { Button, currentDay, TodayRow, TodayRows, useSession } from '#kit';
import { ImportedStayDialog } from './imported-stay-dialog';

function FeedRow({ feed, now }: { feed: CalendarFeed; now: Date }) {
  const { name, failingSince, lastError, emptySince } = feed;
  if (failingSince && hasFailedForLong(feed, now)) {
    const detail = `Seit ${formatInstant(failingSince)} Uhr. ${lastError}`;
    return (
      <TodayRow
        icon={CalendarX}
        tone="danger"
        title={failureTitle(name)}
        detail={detail}
        to={CALENDARS_PATH}
      />
    );
  }
  if (!emptySince) return null;
  return (
    <TodayRow
      icon={CalendarOff}
      tone="warning"
      title={emptinessTitle(name)}
      detail={EMPTINESS_TEXT}
      to={CALENDARS_PATH}
    />
  );
}

function FeedRows() {
  const query = useCalendarFeeds();
  const now = new Date(query.dataUpdatedAt);
  return (
    <TodayRows query={query} errorPrefix="Fehler beim Laden der Portale">
      {(feeds) => feeds.map((feed) => <FeedRow key={feed.id} feed={feed} now={now} />)}
    </TodayRows>
  );
}

function IssueRows() {
  const today = currentDay();
  const query = useImportedStays(today, today);
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      <TodayRows query={query} errorPrefix="Fehler beim Laden der Portal-Aufenthalte">
        {({ issues }) =>
          issues.map(({ type, stay, title, detail }) => (
            <TodayRow
              key={`${stay.id}/${type}`}
              icon={TriangleAlert}
              tone={type === 'CONFLICT' ? 'danger' : 'warning'}
              title={title}
              detail={detail}
              action={
                <Button small onClick={() => setOpenId(stay.id)}>
                  Ansehen
                </Button>
              }
            />
          ))
        }
      </TodayRows>
      {openId && <ImportedStayDialog stayId={openId} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

export function CalendarsToday() {
  const { isAdmin } = useSession();
  return (
    <>
      <IssueRows />
      {isAdmin && <FeedRows />}
    </>
  );
}
