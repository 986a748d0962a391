import { Compass, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { SECTION_NOT_FOUND } from '#domain/activities/activity-input';
import { nextDisplayOrder } from '#domain/display-order';
import { useActivitySections, type ActivityItem } from '#api/activities/activities';
import { alerts } from '#ui/alerts';
import { Button, Empty, Page, QueryFrame, useSession } from '#kit';
import { SortableCards } from '../gallery/sortable-cards';
import { ItemCard } from './item-card';
import { ItemDialog } from './item-dialog';

const SECTIONS = { label: 'Aktivitäten', to: '/admin/activities' };

export function ActivityItemsPage() {
  const { sectionId = '' } = useParams();
  const { isAdmin } = useSession();
  const navigate = useNavigate();
  const query = useActivitySections();
  const [editing, setEditing] = useState<{ item?: ActivityItem }>();
  const section = query.data?.find(({ id }) => id === sectionId);
  // An open form stays, so that what was typed can still be copied.
  const isMissing = query.isSuccess && !query.isFetching && !section && !editing;

  useEffect(() => {
    if (!isMissing) return;
    alerts.error(SECTION_NOT_FOUND);
    void navigate(SECTIONS.to, { replace: true });
  }, [isMissing, navigate]);

  const add = (label: string) =>
    isAdmin && (
      <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
        {label}
      </Button>
    );
  return (
    <Page
      title={section ? `${section.sectionTitle} – Einträge verwalten` : 'Einträge verwalten'}
      subtitle="Verwalten Sie die Aktivitäts-Einträge für diesen Bereich"
      breadcrumb={[SECTIONS]}
      actions={add('Neuen Eintrag hinzufügen')}
    >
      <QueryFrame
        query={{ ...query, data: section?.items }}
        loading="Einträge werden geladen..."
        errorPrefix="Fehler beim Laden der Einträge"
        empty={
          <Empty icon={Compass} action={add('Ersten Eintrag erstellen')}>
            Noch keine Einträge vorhanden
          </Empty>
        }
      >
        {(items) => (
          <SortableCards
            label="Einträge"
            model="ActivityItem"
            layout="cards"
            items={items}
            nameOf={({ title }) => title}
          >
            {(item, handle) => (
              <ItemCard {...{ item, handle }} onEdit={() => setEditing({ item })} />
            )}
          </SortableCards>
        )}
      </QueryFrame>
      {editing && (
        <ItemDialog
          {...editing}
          sectionId={sectionId}
          position={nextDisplayOrder(section?.items ?? [])}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
