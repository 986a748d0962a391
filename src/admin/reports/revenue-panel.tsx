import { BOOKING_SOURCE_LABELS, isFirm, isFromPortal } from '#domain/bookings/booking-values';
import { formatStay } from '#domain/days/format-day';
import { formatCents, sum } from '#domain/money/cents';
import { revenueBySource, type SourceRevenue } from '#domain/reports/revenue-by-source';
import { stayOf } from '#domain/stays/booked-stay';
import type { Booking } from '#api/bookings/bookings';
import { DataTable, LinkButton, Notice, Panel, Row, Stack, type Column } from '#kit';

const AMOUNTS = [
  ['Umsatz', 'revenueCents'],
  ['Provision', 'commissionCents'],
  ['Nach Provision', 'netCents'],
] as const;

const COLUMNS: Column<SourceRevenue>[] = [
  { header: 'Quelle', cell: ({ source }) => BOOKING_SOURCE_LABELS[source] },
  ...AMOUNTS.map(([header, name]) => ({
    header,
    align: 'end' as const,
    cell: (row: SourceRevenue) => formatCents(row[name]),
  })),
];

export function WithoutCommission({ bookings }: { bookings: Booking[] }) {
  if (bookings.length === 0) return null;
  return (
    <Notice tone="warning">
      <Stack>
        Hier fehlt noch die Provision des Portals. Sie tragen sie in der Buchung ein:
        <Row>
          {bookings.map((booking) => (
            <LinkButton key={booking.id} small to={`/admin/bookings/${booking.id}`}>
              {formatStay(stayOf(booking))}
            </LinkButton>
          ))}
        </Row>
      </Stack>
    </Notice>
  );
}

export function RevenuePanel({ bookings, year }: { bookings: Booking[]; year: number }) {
  const rows = revenueBySource(bookings, year);
  if (rows.length === 0) return null;
  const unknown = bookings
    .filter((booking) => isFirm(booking) && booking.checkOutDate > `${year}-01-01`)
    .filter((booking) => isFromPortal(booking) && booking.commission == null);
  const totals = AMOUNTS.map(([, name]) => formatCents(sum(rows.map((row) => row[name]))));
  return (
    <Panel title="Vor und nach Provision">
      <WithoutCommission bookings={unknown} />
      <DataTable
        label="Einnahmen nach Quelle"
        columns={COLUMNS}
        rows={rows}
        rowKey={({ source }) => source}
        footer={['Summe', ...totals]}
      />
    </Panel>
  );
}
