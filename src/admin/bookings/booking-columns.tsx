import { isCalledOff } from '#domain/bookings/account';
import { formatDay } from '#domain/days/format-day';
import { formatEuros } from '#domain/money/cents';
import type { ListedBooking } from '#api/lists/find-bookings';
import { Muted, type Column } from '#kit';
import { StatusBadge } from './status-badge';

type BookingSummary = Omit<ListedBooking, 'guest' | 'balance'>;

export const bookingPath = ({ id }: { id: string }): string => `/admin/bookings/${id}`;

export function amountOf({ status, totalPrice, cancellationFee }: BookingSummary) {
  const total = totalPrice == null ? 'Kein Preis' : formatEuros(totalPrice);
  if (!isCalledOff({ status })) return total;
  return (
    <>
      <s>{total}</s>
      {Boolean(cancellationFee) && (
        <div>
          <Muted>Stornogebühr {formatEuros(cancellationFee ?? 0)}</Muted>
        </div>
      )}
    </>
  );
}

export const BOOKING_COLUMNS: readonly Column<BookingSummary>[] = [
  { header: 'Check-in', cell: ({ checkInDate }) => formatDay(checkInDate) },
  { header: 'Check-out', cell: ({ checkOutDate }) => formatDay(checkOutDate) },
  { header: 'Gäste', cell: ({ numberOfGuests }) => numberOfGuests },
  { header: 'Status', cell: (booking) => <StatusBadge booking={booking} /> },
  { header: 'Betrag', cell: amountOf, align: 'end' },
];
