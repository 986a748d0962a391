import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { addMonths, makeDay, monthOf, yearOf, type Day } from '#domain/days/day';
import { MONTH_NAMES } from '#domain/days/format-day';
import styles from './stay-picker.module.css';

export const monthStart = (day: Day): Day => makeDay(yearOf(day), monthOf(day), 1);

function monthsFrom(first: Day, last: Day): Day[] {
  const months = [];
  for (let month = monthStart(first); month <= last; month = addMonths(month, 1)) {
    months.push(month);
  }
  return months;
}

interface MonthBarProps {
  /** Any day of the month that is shown first. */
  month: Day;
  first: Day;
  last: Day;
  onChange: (month: Day) => void;
  /** What to do next. */
  children: ReactNode;
}

/** Steps through the months, or jumps to one. */
export function MonthBar({ month, first, last, onChange, children }: MonthBarProps) {
  const shown = monthStart(month);
  const atStart = shown <= first;
  const atEnd = shown >= monthStart(last);
  const bar = useRef<HTMLDivElement>(null);

  // Where the months are stacked, the one asked for is the topmost, and may have scrolled away.
  function jumpTo(start: Day) {
    onChange(start);
    const picker = bar.current?.parentElement;
    if (picker && picker.getBoundingClientRect().top < 0) picker.scrollIntoView();
  }

  return (
    <div ref={bar} className={styles.bar}>
      <button
        type="button"
        aria-label="Zum vorherigen Monat"
        aria-disabled={atStart}
        onClick={() => atStart || onChange(addMonths(shown, -1))}
      >
        <ChevronLeft />
      </button>
      <select
        aria-label="Zu einem Monat springen"
        value={shown}
        onChange={({ target }) => jumpTo(target.value)}
      >
        {monthsFrom(first, last).map((start) => (
          <option key={start} value={start}>
            {`${MONTH_NAMES[monthOf(start) - 1]} ${yearOf(start)}`}
          </option>
        ))}
      </select>
      <button
        type="button"
        aria-label="Zum nächsten Monat"
        aria-disabled={atEnd}
        onClick={() => atEnd || onChange(addMonths(shown, 1))}
      >
        <ChevronRight />
      </button>
      <p role="status">{children}</p>
    </div>
  );
}
