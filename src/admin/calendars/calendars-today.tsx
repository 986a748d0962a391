import { CalendarOff, CalendarX, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import {
  CALENDARS_PATH,
  EMPTINESS_TEXT,
  emptinessTitle,
  failureTitle,
} from '#domain/calendars/feed-notices';
import { formatInstant } from '#domain/days/format-day';
import type { TodayParts } from '#api/today/today';
import { Button, onDemand, TodayRow, TodayRows } from '#kit';

const ImportedStayDialog = onDemand(
  async () => (await import('./imported-stay-dialog')).ImportedStayDialog,
);

function FeedRow({ feed }: { feed: TodayParts['feeds'][number] }) {
  const { name, failingSince, lastError } = feed;
  if (failingSince) {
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
  return (
    <TodayRows part="feeds" errorPrefix="Fehler beim Laden der Portale">
      {(feeds) => feeds.map((feed) => <FeedRow key={feed.id} feed={feed} />)}
    </TodayRows>
  );
}

function IssueRows() {
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      <TodayRows part="stayIssues" errorPrefix="Fehler beim Laden der Portal-Aufenthalte">
        {(issues) =>
          issues.map(({ type, stayId, title, detail }) => (
            <TodayRow
              key={`${stayId}/${type}`}
              icon={TriangleAlert}
              tone={type === 'CONFLICT' ? 'danger' : 'warning'}
              title={title}
              detail={detail}
              action={
                <Button small onClick={() => setOpenId(stayId)}>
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
  return (
    <>
      <IssueRows />
      <FeedRows />
    </>
  );
}
