import type { ReactNode } from 'react';
import { MONTH_NAMES } from '#domain/days/format-day';
import styles from './month-chart.module.css';

export interface Segment {
  value: number;
  colour: string;
  /** Shown on hover. */
  title: string;
  /** For last year's bar. */
  pale?: boolean;
}

interface MonthChartProps {
  /** Per month its bars, and per bar its segments from the bottom up. */
  months: Segment[][][];
  /** The value at the top of the scale. */
  top: number;
  format: (value: number) => string;
  legend: { label: string; colour: string }[];
  /** The same figures as a table, which is also what a screen reader gets. */
  children: ReactNode;
}

export function MonthChart({ months, top, format, legend, children }: MonthChartProps) {
  return (
    <>
      <div aria-hidden className={styles.chart}>
        <ul className={styles.legend}>
          {legend.map(({ label, colour }) => (
            <li key={label}>
              <i style={{ background: colour }} />
              {label}
            </li>
          ))}
        </ul>
        <span className={styles.scale}>{format(top)}</span>
        <div className={styles.plot}>
          {months.map((bars, month) => (
            <div key={month} className={styles.month}>
              {bars.map((segments, bar) => (
                <div key={bar} className={styles.bar}>
                  {segments.map(({ value, colour, title, pale }) => (
                    <i
                      key={title}
                      title={title}
                      data-pale={pale}
                      style={{ height: `${top ? (100 * value) / top : 0}%`, background: colour }}
                    />
                  ))}
                </div>
              ))}
            </div>
          ))}
        </div>
        <div className={styles.axis}>
          {MONTH_NAMES.map((name) => (
            <span key={name}>{name.slice(0, 3)}</span>
          ))}
        </div>
      </div>
      <details className={styles.figures}>
        <summary>Als Tabelle</summary>
        {children}
      </details>
    </>
  );
}
