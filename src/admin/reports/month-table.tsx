import { MONTH_NAMES } from '#domain/days/format-day';
import type { Figures, YearFigures } from '#domain/reports/monthly-figures';

export interface TwoYears {
  current: YearFigures;
  previous: YearFigures;
}

interface Props extends TwoYears {
  label: string;
  cell: (figures: Figures) => string;
}

export function MonthTable({ label, cell, current, previous }: Props) {
  const row = (name: string, figures: (Figures | undefined)[]) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {figures.map((year, n) => (
        <td key={n}>{year && cell(year)}</td>
      ))}
    </tr>
  );
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {['Monat', current.year, previous.year].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MONTH_NAMES.map((name, n) => row(name, [current.months[n], previous.months[n]]))}
      </tbody>
      <tfoot>{row('Jahr', [current.total, previous.total])}</tfoot>
    </table>
  );
}
