import { Link, useLocation, useParams } from 'react-router-dom';
import { fullName } from '#domain/contacts/full-name';
import { useContact, type Contact } from '#api/contacts/contact';
import { Empty, LinkButton, Page, QueryFrame, Row, Tabs } from '#kit';
import { ContactBookings } from '../../bookings/list/contact-bookings';
import { ContactCard } from '../../contacts/contact-card';
import { ContactNotices } from '../../contacts/contact-notices';
import { MissingContact } from '../../contacts/missing-contact';
import { NotesTab } from '../../contacts/notes-tab';
import { TimelineTab } from '../../contacts/timeline-tab';
import { TwinNotices } from '../../contacts/twin-notices';
import { useTimeline, type Timeline } from '../../contacts/use-timeline';
import styles from './contact-page.module.css';

const BREADCRUMB = [{ label: 'Kontakte', to: '/admin/contacts' }];
const backLink = <LinkButton to="/admin/contacts">Zurück zur Kontaktliste</LinkButton>;

function ContactTabs(props: { contact: Contact; timeline: Timeline }) {
  const { contact, timeline } = props;
  return (
    <Tabs
      label="Verlauf"
      tabs={[
        {
          id: 'communication',
          label: 'Kommunikation',
          count: timeline.unreadIds.length,
          content: <TimelineTab {...props} />,
        },
        {
          id: 'bookings',
          label: 'Buchungen',
          count: contact.bookingIds.length,
          content: <ContactBookings contactId={contact.id} />,
        },
        {
          id: 'notes',
          label: 'Notizen',
          count: timeline.notes.length + (contact.notes ? 1 : 0),
          content: <NotesTab {...props} />,
        },
      ]}
    />
  );
}

function LoadedPage({ id }: { id: string }) {
  const query = useContact(id);
  const timeline = useTimeline(id, Boolean(query.data && !query.data.deletingSince));
  const { search } = useLocation();
  const jump = query.data && (
    <Link to={{ search, hash: 'angaben' }} replace className={styles.jump}>
      Angaben
    </Link>
  );
  return (
    <Page
      title={query.data ? fullName(query.data) : 'Kontakt'}
      breadcrumb={BREADCRUMB}
      actions={jump}
    >
      <QueryFrame
        query={query}
        loading="Lade Kontakt..."
        errorPrefix="Fehler beim Laden des Kontakts"
        empty={
          <MissingContact id={id}>
            <Empty action={backLink}>Kontakt nicht gefunden</Empty>
          </MissingContact>
        }
      >
        {(contact) => (
          <>
            <ContactNotices contact={contact} />
            {!contact.deletingSince && <TwinNotices contact={contact} />}
            <div className={styles.layout}>
              {!contact.deletingSince && <ContactTabs contact={contact} timeline={timeline} />}
              <div id="angaben">
                <ContactCard contact={contact} />
              </div>
            </div>
          </>
        )}
      </QueryFrame>
      {query.error && !query.data && <Row>{backLink}</Row>}
    </Page>
  );
}

export function ContactPage() {
  const id = useParams().id?.trim();
  if (id) return <LoadedPage key={id} id={id} />;
  return (
    <Page title="Kontakt" breadcrumb={BREADCRUMB}>
      <Empty action={backLink}>Kontakt-ID nicht gefunden</Empty>
    </Page>
  );
}
