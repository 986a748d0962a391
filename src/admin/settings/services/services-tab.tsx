import { useServices } from '#api/services/services';
import { useCreateStandardData } from '#api/settings/standard-data';
import { alerts } from '#ui/alerts';
import { Button, QueryFrame, Row, Tabs, useAction, useSession } from '#kit';
import { CategoryList } from './category-list';
import { ServiceList } from './service-list';

function ExamplesButton() {
  const create = useCreateStandardData();
  const { run, pending } = useAction();
  async function restore() {
    const { services } = await create.mutateAsync({ restoreServices: true });
    if (services > 0) alerts.success('Die fehlenden Beispiel-Services wurden angelegt.');
    else alerts.info('Alle Beispiel-Services sind schon vorhanden.');
  }
  const confirm = {
    title: 'Beispiel-Services anlegen?',
    message:
      'Fehlende Beispiele werden ergänzt und erscheinen sofort auf der Website. Ihre eigenen Einträge bleiben unverändert.',
    confirmLabel: 'Anlegen',
  };
  return (
    <Row>
      <Button
        pending={pending}
        onClick={() =>
          run(restore, { confirm, errorPrefix: 'Fehler beim Anlegen der Beispiel-Services' })
        }
      >
        Beispiel-Services anlegen
      </Button>
    </Row>
  );
}

export function ServicesTab() {
  const { isAdmin } = useSession();
  return (
    <QueryFrame query={useServices()} errorPrefix="Fehler beim Laden der Services">
      {(services) => (
        <>
          <Tabs
            label="Kategorien und Services"
            param="list"
            tabs={[
              { id: 'categories', label: 'Kategorien', content: <CategoryList {...services} /> },
              { id: 'items', label: 'Services', content: <ServiceList {...services} /> },
            ]}
          />
          {isAdmin && <ExamplesButton />}
        </>
      )}
    </QueryFrame>
  );
}
