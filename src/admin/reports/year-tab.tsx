import { formatCents } from '#domain/money/cents';
import { yearFigures } from '#domain/reports/monthly-figures';
import type { Booking } from '#api/bookings/bookings';
import { useYearStays } from '#api/reports/reports';
import { Columns, Muted, QueryFrame, StatCard, StatGrid } from '#kit';
import { MissingStays } from './missing-stays';
import { MonthComparison, showMeasure, type Measure } from './month-comparison';
import { RevenuePanel } from './revenue-panel';
import { SourcesPanel } from './sources-panel';

const formatShare = (share: number) => `${Math.round(share * 100)}\u00a0%`;

const OCCUPANCY: Measure = {
  title: 'Auslastung',
  of: ({ occupancy }) => occupancy,
  format: formatShare,
  top: 1,
};
const REVENUE: Measure = {
  title: 'Umsatz',
  of: ({ revenueCents }) => revenueCents,
  format: formatCents,
};
const NIGHTLY_PRICE: Measure = {
  title: 'Preis pro Nacht',
  of: ({ averageNightCents }) => averageNightCents,
  format: formatCents,
};
const NIGHTS: Measure = { title: 'Belegte Nächte', of: ({ nights }) => nights, format: String };

function YearFigures({ bookings, year }: { bookings: Booking[]; year: number }) {
  const years = { current: yearFigures(bookings, year), previous: yearFigures(bookings, year - 1) };
  return (
    <>
      <StatGrid>
        {[OCCUPANCY, NIGHTS, REVENUE, NIGHTLY_PRICE].map((measure) => (
          <StatCard
            key={measure.title}
            label={measure.title}
            value={showMeasure(measure, years.current.total)}
            hint={`${year - 1}: ${showMeasure(measure, years.previous.total)}`}
          />
        ))}
      </StatGrid>
      <Columns wide>
        <MonthComparison measure={OCCUPANCY} {...years} />
        <MonthComparison measure={REVENUE} {...years} />
      </Columns>
      <Columns wide>
        <MonthComparison measure={NIGHTLY_PRICE} {...years} />
        <SourcesPanel {...years} />
      </Columns>
      <RevenuePanel bookings={bookings} year={year} />
      <Muted>
        Gezählt sind bestätigte und abgeschlossene Buchungen, jede Nacht in ihrem Monat. Der Umsatz
        enthält die Extras, aber keinen Gästebeitrag und keine Stornogebühren.
      </Muted>
    </>
  );
}

export function YearTab({ year }: { year: number }) {
  return (
    <QueryFrame query={useYearStays(year)} errorPrefix="Fehler beim Laden der Auswertung">
      {({ bookings, missing }) => (
        <>
          <MissingStays
            count={missing.filter(({ checkOutDate }) => checkOutDate > `${year}-01-01`).length}
          />
          <MissingStays
            count={missing.filter(({ checkInDate }) => checkInDate < `${year}-01-01`).length}
            year={year - 1}
          />
          <YearFigures bookings={bookings} year={year} />
        </>
      )}
    </QueryFrame>
  );
}
