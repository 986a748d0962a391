import { Page, Tabs, useSession, type Tab } from '#kit';
import { BlackoutsTab } from '../../blackouts/blackouts-tab';
import { CalendarsTab } from '../../calendars/calendars-tab';
import { InvoicingTab } from '../../invoices/invoicing-tab';
import { GuestMailsTab } from '../../offers/guest-mails-tab';
import { ConfigTab } from '../../settings/config/config-tab';
import { MissingYears } from '../../settings/prices/missing-years';
import { PricesTab } from '../../settings/prices/prices-tab';
import { ServicesTab } from '../../settings/services/services-tab';
import { NotificationSettingsForm } from '../../mail/notification-settings';
import { ReplyTemplateSettings } from '../../mail/reply-template-settings';

function MailSettingsTab() {
  return (
    <>
      <NotificationSettingsForm />
      <ReplyTemplateSettings />
    </>
  );
}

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
