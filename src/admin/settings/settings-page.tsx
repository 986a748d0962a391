import { BlackoutsTab } from '../blackouts/blackouts-tab';
import { CalendarsTab } from '../calendars/calendars-tab';
import { InvoicingTab } from '../invoices/invoicing-tab';
import { Page, Tabs, useSession, type Tab } from '../kit';
import { MailSettingsTab } from '../mail/mail-settings-tab';
import { GuestMailsTab } from '../offers/guest-mails-tab';
import { ConfigTab } from './config/config-tab';
import { MissingYears } from './prices/missing-years';
import { PricesTab } from './prices/prices-tab';
import { ServicesTab } from './services/services-tab';

const STAFF_TABS: Tab[] = [
  { id: 'prices', label: 'Preise', content: <PricesTab /> },
  { id: 'blackouts', label: 'Sperrtage', content: <BlackoutsTab /> },
  { id: 'services', label: 'Services', content: <ServicesTab /> },
  { id: 'config', label: 'Einstellungen', content: <ConfigTab /> },
];

const ADMIN_TABS: Tab[] = [
  ...STAFF_TABS,
  { id: 'mail', label: 'E-Mail', content: <MailSettingsTab /> },
  { id: 'guest-mails', label: 'Gäste-Mails', content: <GuestMailsTab /> },
  { id: 'calendars', label: 'Portale', content: <CalendarsTab /> },
  { id: 'invoicing', label: 'Rechnungen', content: <InvoicingTab /> },
];

export function SettingsPage() {
  const { isAdmin } = useSession();
  return (
    <Page
      title="Einstellungen"
      subtitle="Was Sie hier ändern, gilt sofort auf der Website und für neue Buchungen. Bestehende Buchungen bleiben, wie sie sind."
    >
      {isAdmin && <MissingYears />}
      <Tabs label="Bereiche der Einstellungen" tabs={isAdmin ? ADMIN_TABS : STAFF_TABS} />
    </Page>
  );
}
