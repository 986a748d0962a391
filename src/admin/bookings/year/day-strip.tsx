import { Link } from 'react-router-dom';
import { dayOfMonth, weekdayOf, type Day } from '#domain/days/day';
import { formatDayWithWeekday } from '#domain/days/day-wording';
import { holidayOn, type Holiday } from '#domain/holidays/holidays';
import holidayStyles from '../../holidays/holidays.module.css';
import { bookingPath } from '../booking-columns';
import type { Bar } from './bars';
import { layOutBars, type DayRow, type PlacedBar } from './lay-out-bars';
import styles from './year.module.css';

export interface StripActions {
  /** Missing for those who may create nothing. */
  onDay?: (day: Day) => void;
  /** For blackouts and portal stays. A booking's bar is a link. */
  onBar: (bar: Bar) => void;
}

interface DayStripProps extends StripActions {
  row: DayRow;
  bars: readonly Bar[];
  holidays: readonly Holiday[];
  today: Day;
  /** The one day that Tab stops at; the arrow keys lead to the others. */
  tabStop: Day;
}

function BarControl({ placed, onBar }: { placed: PlacedBar<Bar> } & Pick<StripActions, 'onBar'>) {
  const { bar, start, end, lane } = placed;
  const look = {
    className: styles.bar,
    style: { gridColumn: `${start + 1} / ${end + 2}`, gridRow: lane + 2 },
    'data-kind': bar.kind,
    'data-cut-start': placed.isCutAtStart,
    'data-cut-end': placed.isCutAtEnd,
  };
  // A lone morning or evening is too narrow to tap; the rest of its bar lies in the next row.
  const isSliver = start === end && bar.to - bar.from > 1;
  if (isSliver) return <span {...look} data-sliver />;

  const props = {
    ...look,
    title: bar.description,
    'aria-label': bar.description,
    children: <span>{bar.label}</span>,
  };
  if (bar.kind === 'blackout' || bar.kind === 'imported') {
    return <button type="button" {...props} onClick={() => onBar(bar)} />;
  }
  return <Link to={bookingPath(bar)} {...props} />;
}

/** A month or a week: its days, with the bars over them. */
export function DayStrip({ row, bars, holidays, today, tabStop, onDay, onBar }: DayStripProps) {
  const placed = layOutBars(bars, row);
  const lanes = Math.max(0, ...placed.map(({ lane }) => lane)) + 1;
  return (
    <div
      className={styles.strip}
      style={{ gridTemplateRows: `var(--head) repeat(${lanes}, var(--lane))` }}
    >
      {row.days.map((day, index) => (
        <button
          key={day}
          type="button"
          className={`${styles.day} ${holidayStyles.day}`}
          data-holiday={holidayOn(day, holidays)?.kind}
          title={holidayOn(day, holidays)?.text}
          style={{ gridColumn: `${(row.indent + index) * 3 + 1} / span 3` }}
          data-date={day}
          data-weekend={weekdayOf(day) > 5}
          aria-label={formatDayWithWeekday(day)}
          aria-current={day === today ? 'date' : undefined}
          tabIndex={day === tabStop ? 0 : -1}
          disabled={!onDay}
          onClick={() => onDay?.(day)}
        >
          <span>{dayOfMonth(day)}</span>
        </button>
      ))}
      {placed.map((item) => (
        <BarControl key={item.bar.id} placed={item} onBar={onBar} />
      ))}
    </div>
  );
}
