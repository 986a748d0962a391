import { Globe } from 'lucide-react';
import { formatInstant } from '#domain/days/format-day';
import { Muted, Panel, QueryFrame, TodayRow, TodayRows, useTodayPart } from '#kit';

const LOAD_FAILED = 'Fehler beim Laden der letzten Veröffentlichung';
const NEVER = 'Noch nicht veröffentlicht.';

export function PublicationPanel() {
  const query = useTodayPart('publication');
  if (query.data === undefined) return null;
  return (
    <Panel title="Ihre Website">
      <QueryFrame query={query} errorPrefix={LOAD_FAILED} empty={NEVER}>
        {(publication) => (
          <>
            <p>
              {publication.publishedAt
                ? `Zuletzt veröffentlicht am ${formatInstant(publication.publishedAt)} Uhr.`
                : NEVER}
              {publication.state === 'WAITING' && ' Eine neue Fassung ist in Arbeit.'}
            </p>
            <Muted>
              Was Sie ändern, sehen Gäste sofort, kurz nach dem Öffnen einer Seite. Für
              Suchmaschinen wird die Website danach von selbst neu veröffentlicht, meist binnen
              einer Viertelstunde.
            </Muted>
          </>
        )}
      </QueryFrame>
    </Panel>
  );
}

/** Stays until a later attempt has succeeded. */
export function PublicationToday() {
  return (
    <TodayRows part="publication" errorPrefix={LOAD_FAILED}>
      {(publication) =>
        publication?.state === 'FAILED' && (
          <TodayRow
            icon={Globe}
            tone="warning"
            title="Die Website konnte nicht neu veröffentlicht werden"
            detail="Sie bleibt erreichbar, zeigt beim Öffnen aber kurz den alten Stand. Es wird von selbst wieder versucht. Steht dieser Hinweis morgen noch hier, sagen Sie es bitte der Person, die Ihre Website betreut."
          />
        )
      }
    </TodayRows>
  );
}
