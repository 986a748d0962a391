import { BALANCE_LABELS, type Balance } from '#domain/bookings/balance';
import { formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import type { ListedBooking } from '#api/lists/find-bookings';
import { Badge, DataTable, Muted, type Column, type Tone } from '#kit';
import { amountOf, BOOKING_COLUMNS, bookingPath } from '../booking-columns';
import { StatusBadge } from '../status-badge';

const TONES: Record<Balance['kind'], Tone> = {
  OVERDUE: 'danger',
  OPEN: 'warning',
  PAYOUT: 'neutral',
  REFUND: 'info',
  PAID: 'success',
};

const balanceOf = ({ balance }: ListedBooking) =>
  balance && (
    <Badge tone={TONES[balance.kind]}>
      {balance.cents > 0 && `${formatCents(balance.cents)} `}
      {BALANCE_LABELS[balance.kind]}
    </Badge>
  );

const COLUMNS: readonly Column<ListedBooking>[] = [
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
  { header: 'Zahlung', cell: balanceOf, align: 'end' },
];

const stayLine = (booking: ListedBooking) => (
  <Muted>
    {formatStay(stayOf(booking))} · {booking.numberOfGuests}&nbsp;Pers.
  </Muted>
);

export function BookingTable({ rows }: { rows: readonly ListedBooking[] }) {
  return (
    <DataTable
      label="Buchungen"
      rows={rows}
      columns={COLUMNS}
      card={(booking) => [
        [booking.guest, balanceOf(booking) ?? <Muted>{amountOf(booking)}</Muted>],
        [stayLine(booking), <StatusBadge booking={booking} />],
      ]}
      rowKey={({ id }) => id}
      rowLink={bookingPath}
      pageSize={Infinity}
    />
  );
}
