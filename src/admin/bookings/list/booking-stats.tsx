import { CalendarCheck, CalendarDays, Euro, Hourglass } from 'lucide-react';
import { revenueOf } from '#domain/bookings/account';
import { formatCents, sum } from '#domain/money/cents';
import type { BookingSummary } from '#api/bookings/bookings';
import { StatCard, StatGrid } from '#kit';
import type { StatusFilter } from './filter-bookings';

interface BookingStatsProps {
  bookings: readonly BookingSummary[] | undefined;
  filter: StatusFilter;
  onFilter: (filter: StatusFilter) => void;
}

export function BookingStats({ bookings, filter, onFilter }: BookingStatsProps) {
  const counting = (status: StatusFilter) => ({
    value: bookings?.filter((booking) => status === 'ALL' || booking.status === status).length,
    pressed: filter === status,
    onClick: () => onFilter(filter === status ? 'ALL' : status),
  });
  return (
    <StatGrid>
      <StatCard label="Gesamt" icon={CalendarDays} {...counting('ALL')} />
      <StatCard label="Bestätigt" icon={CalendarCheck} {...counting('CONFIRMED')} />
      <StatCard label="Ausstehend" icon={Hourglass} {...counting('PENDING')} />
      <StatCard
        label="Umsatz"
        icon={Euro}
        value={bookings && formatCents(sum(bookings.map(revenueOf)))}
        hint="bestätigt und abgeschlossen"
      />
    </StatGrid>
  );
}
