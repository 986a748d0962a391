import { EMPTINESS_TEXT, emptinessTitle } from '#domain/calendars/feed-notices';
import { useSyncCalendarFeeds, type CalendarFeed } from '#api/calendars/feeds';
import { Button, Notice, useAction } from '#kit';
import { reportSync } from './report-sync';

export function EmptyFeedNotice({ feed }: { feed: CalendarFeed }) {
  const sync = useSyncCalendarFeeds();
  const { run, pending } = useAction();

  async function release() {
    const feeds = await sync.mutateAsync({ id: feed.id, confirmEmpty: true });
    reportSync(feeds, `Die Belegung entspricht wieder dem Kalender von ${feed.name}.`);
  }
  const confirm = {
    title: 'Nächte freigeben?',
    message: `Bitte sehen Sie zuerst bei ${feed.name} nach, ob dort wirklich niemand mehr gebucht hat. Danach sind die Nächte wieder buchbar.`,
    confirmLabel: 'Freigeben',
  };

  const action = (
    <Button
      small
      pending={pending}
      onClick={() => run(release, { errorPrefix: 'Fehler beim Freigeben der Nächte', confirm })}
    >
      Nächte freigeben
    </Button>
  );
  return (
    <Notice tone="warning" title={emptinessTitle(feed.name)} action={action}>
      {EMPTINESS_TEXT}
    </Notice>
  );
}
