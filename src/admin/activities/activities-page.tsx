import { Compass, Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { nextDisplayOrder } from '#domain/display-order';
import { countText } from '#domain/texts/wording';
import { useActivitySections, type ActivitySection } from '#api/activities/activities';
import { useDeleteContent } from '#api/content/records';
import {
  ActiveBadge,
  Button,
  Empty,
  Muted,
  Page,
  QueryFrame,
  RecordActions,
  Row,
  useSession,
} from '#kit';
import { CardText } from '../gallery/card-parts';
import { SortableCards } from '../gallery/sortable-cards';
import { SectionDialog } from './section-dialog';

const NO_SECTIONS = (
  <Empty icon={Compass}>
    Noch keine Bereiche vorhanden. Die Seite „Urlaubstipps“ zeigt deshalb keine Tipps.
  </Empty>
);

export function ActivitiesPage() {
  const { isAdmin } = useSession();
  const query = useActivitySections();
  const remove = useDeleteContent('ActivitySection');
  const [editing, setEditing] = useState<{ section?: ActivitySection }>();
  return (
    <Page
      title="Aktivitäten"
      subtitle="Jeder Bereich ist eine Überschrift auf der Seite „Urlaubstipps“."
      actions={
        isAdmin &&
        query.data && (
          <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
            Neuer Bereich
          </Button>
        )
      }
    >
      <QueryFrame
        query={query}
        loading="Bereiche werden geladen..."
        errorPrefix="Fehler beim Laden der Bereiche"
        empty={NO_SECTIONS}
      >
        {(sections) => (
          <SortableCards
            label="Bereiche"
            model="ActivitySection"
            layout="rows"
            items={sections}
            nameOf={({ sectionTitle }) => sectionTitle}
          >
            {(section, handle) => (
              <>
                {handle}
                <CardText>
                  <h2>
                    <Link to={`/admin/activities/${section.id}/items`}>{section.sectionTitle}</Link>
                  </h2>
                  <Row>
                    <Muted>{countText(section.items.length, 'Eintrag', 'Einträge')}</Muted>
                    <ActiveBadge isActive={section.isActive} />
                  </Row>
                </CardText>
                <RecordActions
                  name={section.sectionTitle}
                  onEdit={() => setEditing({ section })}
                  onDelete={() => remove.mutateAsync(section.id)}
                  consequence="Alle Einträge dieses Bereichs und ihre Bilder werden ebenfalls gelöscht."
                  errorPrefix="Fehler beim Löschen des Bereichs"
                />
              </>
            )}
          </SortableCards>
        )}
      </QueryFrame>
      {editing && (
        <SectionDialog
          {...editing}
          position={nextDisplayOrder(query.data ?? [])}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
