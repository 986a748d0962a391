import type { ReactNode } from 'react';
import { ArrivalTab } from '../../arrival/arrival-tab';
import { BackupTab } from '../../backup/backup-tab';
import { BlackoutsTab } from '../../blackouts/blackouts-tab';
import { CalendarsTab } from '../../calendars/calendars-tab';
import { InvoicingTab } from '../../invoices/invoicing-tab';
import { MovingInTab } from '../../moving-in/moving-in-tab';
import { GuestMailsTab } from '../../offers/guest-mails-tab';
import { HostsSection, MoneySection, StaySection } from '../../settings/config/config-sections';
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

export interface Section {
  /** Its address is `?tab=id`. */
  id: string;
  label: string;
  /** What a host finds there, in one line of a phone. */
  hint: string;
  content: ReactNode;
  adminOnly?: boolean;
}

export const SECTIONS: Record<string, Section[]> = {
  Vermietung: [
    { id: 'prices', label: 'Preise', hint: 'Saisons, Rabatte, Ferien', content: <PricesTab /> },
    {
      id: 'blackouts',
      label: 'Sperrtage',
      hint: 'Wann Sie nicht vermieten',
      content: <BlackoutsTab />,
    },
    {
      id: 'services',
      label: 'Services',
      hint: 'Frühstück, Räder, Wäsche',
      content: <ServicesTab />,
    },
    {
      id: 'config',
      label: 'Aufenthalt',
      hint: 'Check-in, Sofortbuchung',
      content: <StaySection />,
    },
    {
      id: 'arrival',
      label: 'Ankunft',
      hint: 'WLAN, Hausmappe, Reinigung',
      content: <ArrivalTab />,
      adminOnly: true,
    },
    {
      id: 'calendars',
      label: 'Portale',
      hint: 'Kalender abgleichen',
      content: <CalendarsTab />,
      adminOnly: true,
    },
  ],
  Geld: [
    {
      id: 'money',
      label: 'Zahlung',
      hint: 'Fristen, Storno, Gästebeitrag',
      content: <MoneySection />,
    },
    {
      id: 'invoicing',
      label: 'Rechnungen',
      hint: 'Steuernummer, Umsatzsteuer',
      content: <InvoicingTab />,
      adminOnly: true,
    },
  ],
  Nachrichten: [
    {
      id: 'mail',
      label: 'E-Mail',
      hint: 'Meldungen an Sie, Vorlagen',
      content: <MailSettingsTab />,
      adminOnly: true,
    },
    {
      id: 'guest-mails',
      label: 'Gäste-Mails',
      hint: 'Erinnerungen, Anreise',
      content: <GuestMailsTab />,
      adminOnly: true,
    },
  ],
  'Ihr Betrieb': [
    {
      id: 'hosts',
      label: 'Ihre Angaben',
      hint: 'Anschrift, Telefon, Bank',
      content: <HostsSection />,
    },
    {
      id: 'import',
      label: 'Umzug',
      hint: 'Buchungen und Gäste importieren',
      content: <MovingInTab />,
      adminOnly: true,
    },
    {
      id: 'backup',
      label: 'Sicherung',
      hint: 'Alles herunterladen',
      content: <BackupTab />,
      adminOnly: true,
    },
  ],
};
