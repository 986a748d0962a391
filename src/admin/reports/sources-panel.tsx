import { BOOKING_SOURCE_LABELS, type BookingSource } from '#domain/bookings/booking-values';
import { MONTH_NAMES } from '#domain/days/format-day';
import { keysOf } from '#domain/keys-of';
import { sum } from '#domain/money/cents';
import type { Figures } from '#domain/reports/monthly-figures';
import { Panel } from '#kit';
import { MonthChart } from './month-chart';
import { MonthTable, type TwoYears } from './month-table';

const COLOURS: Record<BookingSource, string> = {
  DIRECT: 'var(--color-sea-600)',
  EMAIL: 'var(--color-dike-500)',
  PHONE: 'var(--color-amber-700)',
  CONTACT_FORM: 'var(--color-sea-300)',
  BOOKING_COM: 'var(--color-sea-900)',
  AIRBNB: 'var(--color-brick-600)',
  BOOKING_PLATFORM: 'var(--color-sand-400)',
};

const sourcesOf = (...figures: (Figures | undefined)[]) =>
  keysOf(BOOKING_SOURCE_LABELS).filter((source) => figures.some((some) => some?.sources[source]));

const counted = (figures: Figures | undefined, source: BookingSource) =>
  `${figures?.sources[source]} × ${BOOKING_SOURCE_LABELS[source]}`;

export function SourcesPanel({ current, previous }: TwoYears) {
  const months = MONTH_NAMES.map((name, n) =>
    [previous, current].map(({ year, months: { [n]: figures } }) =>
      sourcesOf(figures).map((source) => ({
        value: figures?.sources[source] ?? 0,
        colour: COLOURS[source],
        pale: year === previous.year,
        title: `${name} ${year}: ${counted(figures, source)}`,
      })),
    ),
  );
  const legend = sourcesOf(current.total, previous.total).map((source) => ({
    label: BOOKING_SOURCE_LABELS[source],
    colour: COLOURS[source],
  }));
  return (
    <Panel title="Herkunft der Buchungen">
      <MonthChart
        months={months}
        top={Math.max(1, ...months.flat().map((bar) => sum(bar.map(({ value }) => value))))}
        format={(count) =>
          `${count} ${count === 1 ? 'Anreise' : 'Anreisen'} (blass: ${previous.year})`
        }
        legend={legend}
      >
        <MonthTable
          label="Herkunft der Buchungen"
          cell={(figures) =>
            sourcesOf(figures)
              .map((source) => counted(figures, source))
              .join(', ') || '–'
          }
          {...{ current, previous }}
        />
      </MonthChart>
    </Panel>
  );
}
