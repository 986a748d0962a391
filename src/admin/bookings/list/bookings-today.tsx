import { Banknote, Coins, Hourglass } from 'lucide-react';
import { accountOf, type Due } from '#domain/bookings/account';
import { isFromPortal } from '#domain/bookings/booking-values';
import { berlinDay } from '#domain/days/berlin-time';
import { formatInstant, formatStay } from '#domain/days/format-day';
import { formatCents } from '#domain/money/cents';
import { stayOf } from '#domain/stays/booked-stay';
import { useBookingsToday, type GuestBooking } from '#api/bookings/bookings-today';
import { TodayRow, TodayRows } from '#kit';
import { bookingPath } from '../booking-columns';
import { dueHint } from '../payments/due-hint';

const DUE_LABELS: Record<Due['kind'], string> = {
  DEPOSIT: 'Anzahlung',
  BALANCE: 'Restzahlung',
  CANCELLATION_FEE: 'Stornogebühr',
};

type RowProps = GuestBooking & { now: Date };

function OverdueRow({ guest, booking, now }: RowProps) {
  const today = berlinDay(now);
  const { due, openCents } = accountOf(booking, today);
  if (!due) return null;
  if (isFromPortal(booking)) {
    return (
      <TodayRow
        icon={Banknote}
        title={`Auszahlung des Portals für ${guest} erfassen: ${formatCents(openCents)}`}
        detail={`Aufenthalt ${formatStay(stayOf(booking))}`}
        to={bookingPath(booking)}
      />
    );
  }
  return (
    <TodayRow
      icon={Banknote}
      tone={due.on < today ? 'danger' : 'warning'}
      title={`${DUE_LABELS[due.kind]} von ${guest}: ${formatCents(due.cents)}`}
      detail={`${dueHint(due.on, today)} · Aufenthalt ${formatStay(stayOf(booking))}`}
      to={bookingPath(booking)}
    />
  );
}

function ExpiringRow({ guest, booking, now }: RowProps) {
  if (!booking.holdUntil) return null;
  const isOver = new Date(booking.holdUntil) <= now;
  return (
    <TodayRow
      icon={Hourglass}
      tone="warning"
      title={`Reservierung für ${guest} ${isOver ? 'ist abgelaufen' : 'läuft ab'}`}
      detail={`${isOver ? 'Seit' : 'Am'} ${formatInstant(booking.holdUntil)} Uhr · Aufenthalt ${formatStay(stayOf(booking))}`}
      to={bookingPath(booking)}
    />
  );
}

function ResortTaxRow({ guest, booking, now }: RowProps) {
  const { resortTaxOpenCents } = accountOf(booking, berlinDay(now));
  return (
    <TodayRow
      icon={Coins}
      title={`Gästebeitrag von ${guest} kassieren: ${formatCents(resortTaxOpenCents)}`}
      detail={`Aufenthalt ${formatStay(stayOf(booking))}`}
      to={bookingPath(booking)}
    />
  );
}

/** The rows of "Heute" that concern money and reservations. */
export function BookingsToday() {
  return (
    <TodayRows query={useBookingsToday()} errorPrefix="Fehler beim Laden der Buchungen">
      {({ now, overdue, expiring, resortTaxOpen }) => (
        <>
          {resortTaxOpen.map((row) => (
            <ResortTaxRow key={row.booking.id} {...row} now={now} />
          ))}
          {expiring.map((row) => (
            <ExpiringRow key={row.booking.id} {...row} now={now} />
          ))}
          {overdue.map((row) => (
            <OverdueRow key={row.booking.id} {...row} now={now} />
          ))}
        </>
      )}
    </TodayRows>
  );
}
