import type { BookingStatus } from '#domain/bookings/booking-values';
import { formatEuros } from '#domain/money/cents';
import { countOf, type ListTotals } from '#api/lists/use-list';
import { useNarrowScreen } from '#ui/use-narrow-screen';
import { StatCard, StatGrid } from '#kit';

export type StatusFilter = BookingStatus | 'ALL';

interface BookingStatsProps {
  totals: ListTotals | null | undefined;
  /** Undefined where the list shows neither all bookings nor all of one status. */
  filter: StatusFilter | undefined;
  onFilter: (filter: StatusFilter | undefined) => void;
}

export function BookingStats({ totals, filter, onFilter }: BookingStatsProps) {
  const isNarrow = useNarrowScreen();
  const counting = (status: StatusFilter) => ({
    value: status === 'ALL' ? totals?.all : countOf(totals, [status]),
    pressed: filter === status,
    onClick: () => onFilter(filter === status ? undefined : status),
  });
  return (
    <StatGrid slim={isNarrow}>
      <StatCard label="Gesamt" {...counting('ALL')} />
      <StatCard label="Bestätigt" {...counting('CONFIRMED')} />
      <StatCard label="Ausstehend" {...counting('PENDING')} />
      <StatCard
        label="Umsatz"
        value={totals ? formatEuros(totals.revenue ?? 0) : undefined}
        hint={!isNarrow && 'bestätigt und abgeschlossen'}
      />
    </StatGrid>
  );
}
