import { BOOKING_VIEW_LABELS, showsOnlyPresent } from '#domain/bookings/booking-list';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import { FIRST_ROWS } from '#domain/search/list-input';
import { useBookingList } from '#api/lists/find-bookings';
import {
  Columns,
  Empty,
  FilterSelect,
  ListCount,
  MoreRows,
  optionsOf,
  QueryFrame,
  SearchBox,
  Stack,
  useAddressChoice,
  useAddressSearch,
  useRowLimit,
} from '#kit';
import { ImportLink } from '../../moving-in/import-link';
import { BookingStats, type StatusFilter } from './booking-stats';
import { BookingTable } from './booking-table';

const VIEWS = optionsOf(BOOKING_VIEW_LABELS);
const STATUS_FILTERS = optionsOf<StatusFilter>({ ALL: 'Alle Status', ...BOOKING_STATUS_LABELS });

function describeNone(all: number | undefined, onlyPresent: boolean): string {
  if (all === 0) return 'Es gibt noch keine Buchung.';
  return onlyPresent
    ? 'Zurzeit steht kein Aufenthalt an. Frühere Buchungen zeigt „Gesamt“.'
    : 'Keine Buchungen gefunden';
}

export function BookingList() {
  const [view, setView] = useAddressChoice('view', VIEWS);
  const [status, setStatus] = useAddressChoice('status', STATUS_FILTERS);
  const { search, box } = useAddressSearch();
  const [limit, showMore] = useRowLimit('bookings', FIRST_ROWS);
  const choice = { view, search, status: status === 'ALL' ? undefined : status };
  const bookings = useBookingList({ ...choice, limit });
  const { isPlaceholderData: outdated } = bookings;
  const onlyPresent = showsOnlyPresent(choice);

  // A card shows what it counts, and a second tap leads back to the coming stays.
  const pressed = view === 'OWING' || (view === 'COMING' && status === 'ALL') ? undefined : status;
  function press(card: StatusFilter | undefined) {
    setView(card === 'ALL' ? 'NEWEST' : 'COMING');
    setStatus(card ?? 'ALL');
  }

  return (
    <Stack>
      <BookingStats totals={bookings.data?.totals} filter={pressed} onFilter={press} />
      <Columns wide>
        <SearchBox
          label="Buchungen durchsuchen"
          placeholder="Name, E-Mail oder Buchungsnummer"
          {...box}
        />
        <Columns>
          <FilterSelect
            name="view"
            label="Auswahl und Reihenfolge"
            options={VIEWS}
            value={view}
            onChange={setView}
          />
          <FilterSelect
            name="statusFilter"
            label="Nach Status filtern"
            options={STATUS_FILTERS}
            value={status}
            onChange={setStatus}
          />
        </Columns>
      </Columns>
      <QueryFrame
        query={bookings}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
      >
        {({ rows, totals }) => (
          <>
            <ListCount
              {...{ totals, outdated }}
              noun={['Buchung', 'Buchungen']}
              which={onlyPresent && 'aktuelle, kommende, unbezahlte'}
            />
            {rows.length > 0 ? (
              <BookingTable rows={rows} />
            ) : (
              <Empty action={totals?.all === 0 && <ImportLink />}>
                {describeNone(totals?.all, onlyPresent)}
              </Empty>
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
    </Stack>
  );
}
