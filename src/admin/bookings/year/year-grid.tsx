import { useState, type KeyboardEvent } from 'react';
import { addDays, addMonths, makeDay, monthOf, yearOf, type Day } from '#domain/days/day';
import { MONTH_NAMES, WEEKDAY_NAMES } from '#domain/days/format-day';
import { Button } from '#kit';
import { useHolidays } from '../../holidays/use-holidays';
import { useNarrowScreen } from '../use-narrow-screen';
import type { Bar } from './bars';
import { DayStrip, type StripActions } from './day-strip';
import { monthRow, weekRows } from './lay-out-bars';
import styles from './year.module.css';

interface YearGridProps extends StripActions {
  year: number;
  today: Day;
  bars: readonly Bar[];
}

function dayAfterKey(day: Day, key: string, inWeeks: boolean): Day | undefined {
  const rowsDown = (rows: number) => (inWeeks ? addDays(day, rows * 7) : addMonths(day, rows));
  const targets: Record<string, Day> = {
    ArrowLeft: addDays(day, -1),
    ArrowRight: addDays(day, 1),
    ArrowUp: rowsDown(-1),
    ArrowDown: rowsDown(1),
  };
  return targets[key];
}

/** One row per month; on a phone one per week, so that a day is as wide as a thumb. */
export function YearGrid({ year, today, ...strip }: YearGridProps) {
  const inWeeks = useNarrowScreen();
  const holidays = useHolidays(year);
  const isThisYear = year === yearOf(today);
  const [showsPast, setShowsPast] = useState(false);
  const firstMonth = inWeeks && isThisYear && !showsPast ? monthOf(today) : 1;
  const [tabStop, setTabStop] = useState(isThisYear ? today : makeDay(year, 1, 1));

  function move(event: KeyboardEvent<HTMLElement>) {
    const from = event.target instanceof HTMLElement && event.target.dataset.date;
    const to = from && dayAfterKey(from, event.key, inWeeks);
    const button = to && event.currentTarget.querySelector<HTMLElement>(`[data-date="${to}"]`);
    if (!button) return;
    event.preventDefault();
    setTabStop(to);
    button.focus();
  }

  return (
    <div role="presentation" className={styles.year} data-in-weeks={inWeeks} onKeyDown={move}>
      {firstMonth > 1 && (
        <Button onClick={() => setShowsPast(true)}>Frühere Monate anzeigen</Button>
      )}
      {MONTH_NAMES.slice(firstMonth - 1).map((name, index) => (
        <section key={name} className={styles.month}>
          <h3>{name}</h3>
          {inWeeks && (
            <div className={styles.weekdays} aria-hidden>
              {WEEKDAY_NAMES.map((weekday) => (
                <span key={weekday}>{weekday.slice(0, 2)}</span>
              ))}
            </div>
          )}
          {(inWeeks
            ? weekRows(year, firstMonth + index)
            : [monthRow(year, firstMonth + index)]
          ).map((row) => (
            <DayStrip key={row.days[0]} {...{ row, holidays, today, tabStop }} {...strip} />
          ))}
        </section>
      ))}
    </div>
  );
}
