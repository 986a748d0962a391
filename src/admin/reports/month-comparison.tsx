import { MONTH_NAMES } from '#domain/days/format-day';
import type { Figures } from '#domain/reports/monthly-figures';
import { Panel } from '#kit';
import { MonthChart } from './month-chart';
import { MonthTable, type TwoYears } from './month-table';

export interface Measure {
  title: string;
  of: (figures: Figures) => number | undefined;
  format: (value: number) => string;
  /** The top of the scale, where it is fixed. */
  top?: number;
}

export function showMeasure({ of, format }: Measure, figures: Figures | undefined): string {
  const value = figures && of(figures);
  return value === undefined ? '–' : format(value);
}

export function MonthComparison({ measure, current, previous }: TwoYears & { measure: Measure }) {
  const series = [
    { ...previous, colour: 'var(--color-sand-400)' },
    { ...current, colour: 'var(--color-sea-600)' },
  ];
  const months = MONTH_NAMES.map((name, n) =>
    series.map(({ year, months: { [n]: figures }, colour }) => [
      {
        value: (figures && measure.of(figures)) ?? 0,
        colour,
        title: `${name} ${year}: ${showMeasure(measure, figures)}`,
      },
    ]),
  );
  return (
    <Panel title={measure.title}>
      <MonthChart
        months={months}
        top={measure.top ?? Math.max(...months.flat(2).map(({ value }) => value))}
        format={measure.format}
        legend={series.map(({ year, colour }) => ({ label: String(year), colour }))}
      >
        <MonthTable
          label={measure.title}
          cell={(figures) => showMeasure(measure, figures)}
          {...{ current, previous }}
        />
      </MonthChart>
    </Panel>
  );
}
