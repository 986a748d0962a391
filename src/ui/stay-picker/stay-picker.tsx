import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { DayPicker } from 'react-day-picker';
import { de } from 'react-day-picker/locale/de';
import type { Span } from '#domain/availability/day-parts';
import { localDay, localNoon, addMonths, addYears, type Day } from '#domain/days/day';
import { LIMITS } from '#domain/limits';
import { dayState, describeDay, describeSelection } from './day-state';
import { pickDay, type StaySelection } from './selection';
import styles from './stay-picker.module.css';

export interface StayPickerProps {
  /** Undefined while the occupancy is unknown: every day can be chosen, and none is called free. */
  taken: readonly Span[] | undefined;
  /** Says that the occupancy is on its way. */
  loading?: boolean;
  value: StaySelection;
  onChange: (selection: StaySelection) => void;
  today: Day;
  /** Any day of the first month shown. Defaults to the chosen arrival, else today. */
  startMonth?: Day;
  months?: number;
  turnoverOnRequest?: boolean;
}

const CLASS_NAMES = {
  months: styles.months,
  month_caption: styles.caption,
  month_grid: styles.grid,
  day: styles.day,
  range_middle: styles.between,
};

const STATE_CLASSES = {
  free: styles.free ?? '',
  taken: styles.taken ?? '',
  morningTaken: styles.morningTaken ?? '',
  eveningTaken: styles.eveningTaken ?? '',
};

/** Months side by side in which a guest or host picks arrival and departure. */
export function StayPicker(props: StayPickerProps) {
  const { taken, value, onChange, today, months = 3 } = props;
  const [month, setMonth] = useState(props.startMonth ?? value.checkIn ?? today);
  const [before, setBefore] = useState<StaySelection>({});

  const lastArrival = addYears(today, LIMITS.arrivalYearsAhead);
  const rules = { taken: taken ?? [], firstArrival: today, lastArrival };
  const stateOf = (date: Date) =>
    localDay(date) < today ? 'past' : dayState(localDay(date), taken);
  const inState = (state: string) => (date: Date) => stateOf(date) === state;

  const atStart = month.slice(0, 7) <= today.slice(0, 7);
  const atEnd = month.slice(0, 7) >= lastArrival.slice(0, 7);

  return (
    <div className={styles.picker}>
      <div className={styles.bar}>
        <button
          type="button"
          aria-label="Zum vorherigen Monat"
          aria-disabled={atStart}
          onClick={() => atStart || setMonth(addMonths(month, -1))}
        >
          <ChevronLeft />
        </button>
        <p role="status">
          {props.loading ? 'Die Belegung wird geladen …' : describeSelection(value, before)}
        </p>
        <button
          type="button"
          aria-label="Zum nächsten Monat"
          aria-disabled={atEnd}
          onClick={() => atEnd || setMonth(addMonths(month, 1))}
        >
          <ChevronRight />
        </button>
      </div>
      <DayPicker
        mode="range"
        locale={de}
        numberOfMonths={months}
        fixedWeeks
        hideNavigation
        today={localNoon(today)}
        month={localNoon(month)}
        onMonthChange={(date) => setMonth(localDay(date))}
        startMonth={localNoon(today)}
        endMonth={localNoon(addMonths(lastArrival, months - 1))}
        selected={{
          from: value.checkIn ? localNoon(value.checkIn) : undefined,
          to: value.checkOut ? localNoon(value.checkOut) : undefined,
        }}
        onSelect={(_, date) => {
          setBefore(value);
          onChange(pickDay(value, localDay(date), rules) ?? value);
        }}
        disabled={(date) => !pickDay(value, localDay(date), rules)}
        modifiers={Object.fromEntries(Object.keys(STATE_CLASSES).map((key) => [key, inState(key)]))}
        modifiersClassNames={STATE_CLASSES}
        classNames={CLASS_NAMES}
        labels={{
          labelDayButton: (date) =>
            describeDay(localDay(date), stateOf(date), value, props.turnoverOnRequest ?? false),
        }}
      />
      <ul className={styles.legend} aria-label="Legende" data-unknown={!taken}>
        <li className={styles.free}>frei</li>
        <li className={styles.taken}>belegt</li>
        <li className={styles.morningTaken}>nur Anreise</li>
        <li className={styles.eveningTaken}>nur Abreise</li>
      </ul>
    </div>
  );
}
