import { useState, type KeyboardEvent } from 'react';
import { addDays, addMonths, later, monthOf, weekdayOf, yearOf, type Day } from '#domain/days/day';
import { MONTH_NAMES, WEEKDAY_NAMES } from '#domain/days/format-day';
import { useNarrowScreen } from '#ui/use-narrow-screen';
import { Button } from '#kit';
import { useHolidays } from '../../holidays/use-holidays';
import type { Bar } from './bars';
import { DayStrip, type StripActions } from './day-strip';
import { monthRow, weekRows } from './lay-out-bars';
import styles from './year.module.css';

interface YearGridProps extends StripActions {
  /** The first day of the first of twelve months. */
  first: Day;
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
export function YearGrid({ first, today, ...strip }: YearGridProps) {
  const inWeeks = useNarrowScreen();
  const holidays = useHolidays(yearOf(first), 2);
  const months = Array.from({ length: 12 }, (_, n) => addMonths(first, n));
  const isPresent = first <= today && today < addMonths(first, 1);
  const [showsPast, setShowsPast] = useState(false);
  const monday = addDays(today, 1 - weekdayOf(today));
  // On a phone, the weeks that are over would push this one off the screen.
  const shownFrom = inWeeks && isPresent && !showsPast ? later(first, monday) : first;
  const [tabStop, setTabStop] = useState(isPresent ? today : first);

  const rowsOf = (month: Day) =>
    inWeeks
      ? weekRows(yearOf(month), monthOf(month)).filter(({ days }) =>
          days.some((day) => day >= shownFrom),
        )
      : [monthRow(yearOf(month), monthOf(month))];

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
      {shownFrom > first && (
        <Button small variant="quiet" onClick={() => setShowsPast(true)}>
          Frühere Wochen anzeigen
        </Button>
      )}
      {months.map((month) => (
        <section key={month} className={styles.month}>
          <h3>
            {MONTH_NAMES[monthOf(month) - 1]} <span>{yearOf(month)}</span>
          </h3>
          {inWeeks && (
            <div className={styles.weekdays} aria-hidden>
              {WEEKDAY_NAMES.map((weekday) => (
                <span key={weekday}>{weekday.slice(0, 2)}</span>
              ))}
            </div>
          )}
          {rowsOf(month).map((row) => (
            <DayStrip key={row.days[0]} {...{ row, holidays, today, tabStop }} {...strip} />
          ))}
        </section>
      ))}
    </div>
  );
}
