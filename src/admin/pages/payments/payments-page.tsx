import { Page, Tabs } from '#kit';
import { OpenItemsTab } from '../../bank/open-items-tab';
import { StatementTab } from '../../bank/statement-tab';

export function PaymentsPage() {
  return (
    <Page title="Zahlungen">
      <Tabs
        label="Ansicht"
        tabs={[
          { id: 'open', label: 'Offen', content: <OpenItemsTab /> },
          { id: 'statement', label: 'Kontoauszug', content: <StatementTab /> },
        ]}
      />
    </Page>
  );
}
