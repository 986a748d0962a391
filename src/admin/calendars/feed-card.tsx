import { Pencil, Trash2 } from 'lucide-react';
import { useId, useState } from 'react';
import { formatInstant } from '#domain/days/format-day';
import { useDeleteCalendarFeed, type CalendarFeed } from '#api/calendars/feeds';
import { Badge, IconButton, Muted, Notice, useAction } from '#kit';
import { EmptyFeedNotice } from './empty-feed-notice';
import { ExportAddress } from './export-address';
import styles from './feed-card.module.css';
import { FeedDialog } from './feed-dialog';

function StatusBadge({ feed }: { feed: CalendarFeed }) {
  if (feed.deletingSince) return <Badge tone="danger">Bitte noch einmal entfernen</Badge>;
  if (feed.lastError) return <Badge tone="danger">Abruf gestört</Badge>;
  if (feed.emptySince) return <Badge tone="warning">Bitte prüfen</Badge>;
  return feed.url ? <Badge tone="success">Verbunden</Badge> : <Badge>Nur Export</Badge>;
}

function describeImport({ url, lastSuccessAt, ignoreBlocks }: CalendarFeed): string {
  if (!url)
    return 'Buchungen dieses Portals kommen hier nicht an: Es fehlt seine Kalender-Adresse.';
  if (!lastSuccessAt) return 'Noch nie erfolgreich abgerufen.';
  const blocks = ignoreBlocks ? ' Sperren des Portals werden nicht übernommen.' : '';
  return `Zuletzt abgerufen am ${formatInstant(lastSuccessAt)} Uhr.${blocks}`;
}

export function FeedCard({ feed }: { feed: CalendarFeed }) {
  const [editing, setEditing] = useState(false);
  const titleId = useId();
  const deletion = useDeleteCalendarFeed();
  const { run, pending } = useAction();

  const remove = () =>
    run(() => deletion.mutateAsync(feed.id), {
      errorPrefix: 'Fehler beim Entfernen des Portals',
      success: `${feed.name} ist entfernt.`,
      confirm: {
        title: `${feed.name} entfernen?`,
        message:
          'Die künftigen Aufenthalte dieses Portals werden hier wieder frei, und es kann Ihre Belegung nicht mehr lesen. Übernommene Buchungen bleiben bestehen.',
        confirmLabel: 'Entfernen',
        danger: true,
      },
    });

  return (
    <section className={styles.card} aria-labelledby={titleId}>
      <div className={styles.head}>
        <div className={styles.title}>
          <h3 id={titleId}>{feed.name}</h3>
          <StatusBadge feed={feed} />
        </div>
        <IconButton
          icon={Pencil}
          label={`${feed.name} bearbeiten`}
          onClick={() => setEditing(true)}
        />
        <IconButton
          icon={Trash2}
          label={`${feed.name} entfernen`}
          pending={pending}
          onClick={remove}
        />
      </div>
      <Muted>{describeImport(feed)}</Muted>
      {feed.lastError && (
        <Notice tone="warning" title={feed.lastError}>
          Bekannte Aufenthalte bleiben belegt. Der Abruf wird alle 15 Minuten wiederholt.
        </Notice>
      )}
      {feed.emptySince && <EmptyFeedNotice feed={feed} />}
      <ExportAddress id={feed.id} label={`Diese Adresse bei ${feed.name} eintragen`} />
      {editing && <FeedDialog feed={feed} onClose={() => setEditing(false)} />}
    </section>
  );
}
