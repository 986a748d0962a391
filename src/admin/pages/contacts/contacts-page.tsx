import { useKnownContactCount } from '#api/lists/find-contacts';
import { useRecentMailCount } from '#api/mail/mail-list';
import { usePendingSpamCount } from '#api/mail/spam';
import { useNarrowScreen } from '#ui/use-narrow-screen';
import { Page, Tabs } from '#kit';
import { ExportContactsButton } from '../../exports/export-buttons';
import { EmailsTab } from '../../mail/emails-tab';
import { SpamTab } from '../../mail/spam-tab';
import { ContactsTab } from '../../contacts/contacts-tab';
import { KeptTab } from '../../contacts/kept-tab';

export function ContactsPage() {
  const contacts = useKnownContactCount();
  // On a phone the badge would break the row of tabs, and "Gesamt" stands right below it.
  const isNarrow = useNarrowScreen();
  const mails = useRecentMailCount();
  const spam = usePendingSpamCount();
  return (
    <Page title="Kontakte" actions={<ExportContactsButton />}>
      <Tabs
        label="Kontakte und E-Mails"
        tabs={[
          {
            id: 'contacts',
            label: 'Kontakte',
            count: isNarrow ? undefined : contacts,
            content: <ContactsTab />,
          },
          { id: 'emails', label: 'E-Mails', count: mails.data, content: <EmailsTab /> },
          { id: 'spam', label: 'Spam', count: spam.data, content: <SpamTab /> },
          { id: 'kept', label: 'Aufbewahrt', content: <KeptTab /> },
        ]}
      />
    </Page>
  );
}
