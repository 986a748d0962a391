import { useDeferredValue, useMemo, useState } from 'react';
import { BOOKING_STATUS_LABELS } from '#domain/bookings/booking-values';
import {
  DataTable,
  FilterSelect,
  Muted,
  optionsOf,
  QueryFrame,
  Row,
  SearchBox,
  type Column,
} from '#kit';
import { BOOKING_COLUMNS, bookingPath } from '../booking-columns';
import { useGuestBookings, type GuestBookingSummary } from '../use-guest-bookings';
import { BookingStats } from './booking-stats';
import { filterBookings, type StatusFilter } from './filter-bookings';

const STATUS_FILTERS = optionsOf<StatusFilter>({ ALL: 'Alle Status', ...BOOKING_STATUS_LABELS });

const COLUMNS: readonly Column<GuestBookingSummary>[] = [
  {
    header: 'Gast',
    cell: ({ guest, email }) => (
      <>
        {guest}{' '}
        <div>
          <Muted>{email}</Muted>
        </div>
      </>
    ),
  },
  ...BOOKING_COLUMNS,
];

export function BookingList() {
  const bookings = useGuestBookings();
  const [status, setStatus] = useState<StatusFilter>('ALL');
  const [search, setSearch] = useState('');
  const query = useDeferredValue(search);
  const found = useMemo(
    () => bookings.data && filterBookings(bookings.data, query, status),
    [bookings.data, query, status],
  );
  return (
    <>
      <BookingStats bookings={bookings.data} filter={status} onFilter={setStatus} />
      <Row>
        <SearchBox
          label="Buchungen durchsuchen"
          placeholder="Name, E-Mail oder Buchungsnummer"
          value={search}
          onChange={setSearch}
        />
        <FilterSelect
          name="statusFilter"
          label="Nach Status filtern"
          options={STATUS_FILTERS}
          value={status}
          onChange={setStatus}
        />
      </Row>
      <QueryFrame
        query={{ ...bookings, data: found }}
        loading="Lade Buchungen..."
        errorPrefix="Fehler beim Laden der Buchungen"
        empty={bookings.data?.length ? 'Keine Buchungen gefunden' : 'Es gibt noch keine Buchung.'}
      >
        {(rows) => (
          <DataTable
            label="Buchungen"
            rows={rows}
            columns={COLUMNS}
            rowKey={({ id }) => id}
            rowLink={bookingPath}
          />
        )}
      </QueryFrame>
    </>
  );
}
