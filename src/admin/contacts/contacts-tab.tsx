import { Plus } from 'lucide-react';
import { useState } from 'react';
import { filterFrom } from '#domain/contacts/contact-filter';
import { FIRST_ROWS } from '#domain/search/list-input';
import { useContactList } from '#api/lists/find-contacts';
import {
  Button,
  Empty,
  ListCount,
  MoreRows,
  Notice,
  QueryFrame,
  Row,
  SearchBox,
  useAddressParam,
  useAddressSearch,
  useRowLimit,
  useSession,
} from '#kit';
import { AddContactDialog } from './add-contact-dialog';
import { ContactTable } from './contact-table';
import { FilterCards } from './filter-cards';

export function ContactsTab() {
  const { isAdmin } = useSession();
  const [chosen, choose] = useAddressParam('filter');
  const filter = filterFrom(chosen);
  const { search, box } = useAddressSearch();
  const [limit, showMore] = useRowLimit('contacts', FIRST_ROWS);
  const contacts = useContactList({ search, filter: [filter].flat(), limit });
  const { isPlaceholderData: outdated } = contacts;
  const [adding, setAdding] = useState(false);
  const isDefault = !search && filter.length === 0;
  return (
    <>
      <FilterCards
        totals={contacts.data?.totals}
        filter={filter}
        onChange={(next) => choose([next].flat())}
      />
      <Row>
        <SearchBox label="Kontakte suchen" placeholder="Name, E-Mail, Tel." {...box} />
        {isAdmin && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Neuer Kontakt
          </Button>
        )}
      </Row>
      {contacts.data?.lacksReadState && (
        <Notice tone="danger">Der Lesestatus fehlt, Gelesenes kann als neu erscheinen.</Notice>
      )}
      <QueryFrame
        query={contacts}
        loading="Lade Kontakte..."
        errorPrefix="Fehler beim Laden der Kontakte"
      >
        {({ rows, totals }) => (
          <>
            <ListCount
              {...{ totals, outdated }}
              noun={['Kontakt', 'Kontakten']}
              which={isDefault && 'neue, angefragte, reservierte, gebuchte und ungelesene'}
            />
            {rows.length > 0 ? (
              <ContactTable rows={rows} />
            ) : (
              <Empty>Keine Kontakte gefunden</Empty>
            )}
            <MoreRows
              shown={rows.length}
              total={totals?.matches ?? 0}
              pending={outdated}
              onMore={showMore}
            />
          </>
        )}
      </QueryFrame>
      {adding && <AddContactDialog onClose={() => setAdding(false)} />}
    </>
  );
}
