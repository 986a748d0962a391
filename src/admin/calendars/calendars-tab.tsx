import { CalendarSync, Plus, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { HOSTS_EXPORT } from '#domain/calendars/calendar-values';
import { useCalendarFeeds, useSyncCalendarFeeds } from '#api/calendars/feeds';
import { Button, Empty, Panel, QueryFrame, Stack, useAction } from '#kit';
import { ExportAddress } from './export-address';
import { FeedCard } from './feed-card';
import { FeedDialog } from './feed-dialog';
import { ImportedStaysPanel } from './imported-stays-panel';
import { reportSync } from './report-sync';

function SyncButton() {
  const sync = useSyncCalendarFeeds();
  const { run, pending } = useAction();
  const fetchAll = async () =>
    reportSync(await sync.mutateAsync({}), 'Alle Kalender sind aktuell.');
  return (
    <Button
      icon={RefreshCw}
      pending={pending}
      onClick={() => run(fetchAll, { errorPrefix: 'Fehler beim Abrufen der Kalender' })}
    >
      Jetzt abrufen
    </Button>
  );
}

export function CalendarsTab() {
  const feeds = useCalendarFeeds();
  const [adding, setAdding] = useState(false);
  return (
    <Stack>
      <Panel
        title="Portale"
        actions={
          <>
            {feeds.data?.some(({ url }) => url) && <SyncButton />}
            <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
              Portal verbinden
            </Button>
          </>
        }
      >
        <p>
          Was bei Airbnb, Booking.com oder FeWo-direkt gebucht wird, ist nach spätestens 15 Minuten
          auch hier belegt. Umgekehrt lesen die Portale Ihre Belegung, meist alle paar Stunden.
        </p>
        <QueryFrame
          query={feeds}
          loading="Lade Portale..."
          errorPrefix="Fehler beim Laden der Portale"
          empty={<Empty icon={CalendarSync}>Sie haben noch kein Portal verbunden.</Empty>}
        >
          {(rows) => rows.map((feed) => <FeedCard key={feed.id} feed={feed} />)}
        </QueryFrame>
      </Panel>
      <ImportedStaysPanel />
      <Panel title="Kalender für Ihr Handy">
        <p>
          Buchungen, Reservierungen und Sperrzeiten in Ihrer Kalender-App, mit den Namen der Gäste.
          Geben Sie diese Adresse deshalb an kein Portal weiter.
        </p>
        <ExportAddress id={HOSTS_EXPORT} label="Adresse für Ihre Kalender-App" />
      </Panel>
      {adding && <FeedDialog onClose={() => setAdding(false)} />}
    </Stack>
  );
}
