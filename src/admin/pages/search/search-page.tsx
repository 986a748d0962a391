import { Search } from 'lucide-react';
import { useBookingList } from '#api/lists/find-bookings';
import { useContactSearch } from '#api/lists/find-contacts';
import { Empty, Page, Row, SearchBox, useAddressSearch } from '#kit';
import { BookingTable } from '../../bookings/list/booking-table';
import { ContactTable } from '../../contacts/contact-table';
import { FirstHits, MOST_HITS } from './first-hits';
import { MessageHits } from './message-hits';

function Hits({ search }: { search: string }) {
  const contacts = useContactSearch(search, MOST_HITS);
  const bookings = useBookingList({ search, view: 'COMING', limit: MOST_HITS });
  const query = new URLSearchParams({ q: search }).toString();
  return (
    <>
      <FirstHits noun="Kontakte" query={contacts} all={`/admin/contacts?${query}`}>
        {(rows) => <ContactTable rows={rows} />}
      </FirstHits>
      <FirstHits noun="Buchungen" query={bookings} all={`/admin/bookings?${query}`}>
        {(rows) => <BookingTable rows={rows} />}
      </FirstHits>
      <MessageHits search={search} />
    </>
  );
}

export function SearchPage() {
  const { search, box } = useAddressSearch();
  return (
    <Page title="Suche">
      <Row>
        <SearchBox
          label="Alles durchsuchen"
          placeholder="Name, Telefon, Buchungsnummer, Text"
          takesFocus={!search}
          {...box}
        />
      </Row>
      {search ? (
        <Hits search={search} />
      ) : (
        <Empty icon={Search}>
          Findet Kontakte, Buchungen, E-Mails, Anfragen und Notizen. „Muller“ findet auch Müller.
        </Empty>
      )}
    </Page>
  );
}
