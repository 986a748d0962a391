import { Plus } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { passesFilter, STATUS_GROUPS, type ContactFilter } from '#domain/contacts/contact-filter';
import { searchFor } from '#domain/contacts/contact-search';
import { keysOf } from '#domain/keys-of';
import {
  Button,
  Empty,
  LoadFailure,
  Muted,
  QueryFrame,
  Row,
  SearchBox,
  useAddressParam,
  useSession,
} from '#kit';
import { AddContactDialog } from './add-contact-dialog';
import { ContactTable } from './contact-table';
import { FilterCards } from './filter-cards';
import { useContactRows, type ContactRow } from './use-contact-rows';

/** Kept in the address, so that it is still set on the way back from a contact. */
function useContactFilter(): [ContactFilter, (filter: ContactFilter) => void] {
  const [chosen, choose] = useAddressParam('filter');
  const groups = keysOf(STATUS_GROUPS).filter((group) => chosen.includes(group));
  return [chosen.includes('all') ? 'all' : groups, (filter) => choose([filter].flat())];
}

interface MatchesProps {
  contacts: readonly ContactRow[];
  filter: ContactFilter;
  search: string;
}

function Matches({ contacts, filter, search }: MatchesProps) {
  // Whoever looks for a name wants last year's guest too, unless a card says otherwise.
  const scope = search.trim() && filter.length === 0 ? 'all' : filter;
  const matches = searchFor(search);
  const shown = contacts.filter((row) => passesFilter(row, scope) && matches(row.searchText));
  const [some, all] = [shown, contacts].map(({ length }) => length.toLocaleString('de-DE'));
  return (
    <>
      <div role="status">
        <Muted>
          {some} von {all} {contacts.length === 1 ? 'Kontakt' : 'Kontakten'}
          {scope.length === 0 && ': neue, angefragte, reservierte, gebuchte und ungelesene'}
        </Muted>
      </div>
      {shown.length > 0 ? <ContactTable rows={shown} /> : <Empty>Keine Kontakte gefunden</Empty>}
    </>
  );
}

export function ContactsTab() {
  const { isAdmin } = useSession();
  const { rows, readCounts } = useContactRows();
  const [filter, setFilter] = useContactFilter();
  const [search, setSearch] = useState('');
  const shownSearch = useDeferredValue(search);
  const [adding, setAdding] = useState(false);
  return (
    <>
      <FilterCards contacts={rows.data} filter={filter} onChange={setFilter} />
      <Row>
        <SearchBox
          label="Kontakte suchen"
          placeholder="Name, E-Mail, Telefon"
          value={search}
          onChange={setSearch}
        />
        {isAdmin && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            Neuer Kontakt
          </Button>
        )}
      </Row>
      {rows.data && (
        <LoadFailure
          query={readCounts}
          errorPrefix="Der Lesestatus fehlt, Gelesenes kann als neu erscheinen"
        />
      )}
      <QueryFrame
        query={rows}
        loading="Lade Kontakte..."
        errorPrefix="Fehler beim Laden der Kontakte"
      >
        {(contacts) => <Matches contacts={contacts} filter={filter} search={shownSearch} />}
      </QueryFrame>
      {adding && <AddContactDialog onClose={() => setAdding(false)} />}
    </>
  );
}
