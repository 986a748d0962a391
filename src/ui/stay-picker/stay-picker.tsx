import { useState, type ReactNode } from 'react';
import { DayPicker } from 'react-day-picker';
import { de } from 'react-day-picker/locale/de';
import type { Span } from '#domain/availability/day-parts';
import { localDay, localNoon, addDays, addMonths, type Day } from '#domain/days/day';
import { daysOf, type DayRange } from '#domain/days/day-runs';
import { latestArrival } from '#domain/stays/stay-problem';
import type { DayMark } from './day-mark';
import { dayState, describeDay, describeSelection } from './day-state';
import { MonthBar, monthStart } from './month-bar';
import { NightPrices, PricedDay } from './priced-day';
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
  /** The price to show for the night that begins on a day. A taken night shows none. */
  priceOf?: (night: Day) => string | undefined;
  /** Only a day on which a stay could begin shows its mark. */
  markOf?: (day: Day) => DayMark | undefined;
  /** What to say above the months in view. */
  notesOn?: (shown: DayRange) => ReactNode;
  /** With this, a day that cannot be chosen because it is taken still answers a tap. */
  onTakenDay?: (day: Day) => void;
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

const MARK_CLASSES: Record<DayMark['look'], string> = {
  framed: styles.framed ?? '',
  dashed: styles.dashed ?? '',
  dotted: styles.dotted ?? '',
  topped: styles.topped ?? '',
};

const COMPONENTS = { DayButton: PricedDay };

/** Months side by side in which a guest or host picks arrival and departure. */
export function StayPicker(props: StayPickerProps) {
  const { taken, value, onChange, onTakenDay, today, months = 3 } = props;
  const lastArrival = latestArrival(today);
  const isInWindow = (day: Day) => today <= day && day <= lastArrival;
  const arrival = value.checkIn && isInWindow(value.checkIn) ? value.checkIn : undefined;
  const [month, setMonth] = useState(props.startMonth ?? arrival ?? today);
  const [before, setBefore] = useState<StaySelection>({});

  // An arrival that was typed or taken from a suggestion may lie outside the months shown.
  const [followed, setFollowed] = useState(arrival);
  if (arrival !== followed) {
    setFollowed(arrival);
    const first = monthStart(month);
    if (arrival && (arrival < first || arrival >= addMonths(first, months))) setMonth(arrival);
  }

  const rules = { taken: taken ?? [], firstArrival: today, lastArrival };
  const stateOf = (date: Date) =>
    localDay(date) < today ? 'past' : dayState(localDay(date), taken);
  const inState = (state: string) => (date: Date) => stateOf(date) === state;
  const priceOf = (day: Day) => (pickDay({}, day, rules) ? props.priceOf?.(day) : undefined);
  const markOf = (day: Day) => (pickDay({}, day, rules) ? props.markOf?.(day) : undefined);
  const hasLook = (look: string) => (date: Date) => markOf(localDay(date))?.look === look;
  const shown = { from: monthStart(month), to: addDays(addMonths(monthStart(month), months), -1) };
  const marks = new Map(
    daysOf(shown)
      .flatMap((day) => markOf(day) ?? [])
      .map(({ look, label }) => [look, label]),
  );
  const answersTap = (day: Day) =>
    Boolean(pickDay(value, day, rules) ?? (onTakenDay && isInWindow(day)));

  function tap(day: Day) {
    const picked = pickDay(value, day, rules);
    if (!picked) return onTakenDay?.(day);
    setBefore(value);
    onChange(picked);
  }

  return (
    <div className={styles.picker} data-priced={props.priceOf !== undefined}>
      <MonthBar month={month} first={today} last={lastArrival} onChange={setMonth}>
        {props.loading ? 'Die Belegung wird geladen …' : describeSelection(value, before)}
      </MonthBar>
      {props.notesOn?.(shown)}
      <NightPrices value={priceOf}>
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
          onSelect={(_, date) => tap(localDay(date))}
          disabled={(date) => !answersTap(localDay(date))}
          components={COMPONENTS}
          modifiers={Object.fromEntries([
            ...Object.keys(STATE_CLASSES).map((key) => [key, inState(key)] as const),
            ...[...marks.keys()].map((look) => [look, hasLook(look)] as const),
          ])}
          modifiersClassNames={{ ...STATE_CLASSES, ...MARK_CLASSES }}
          classNames={CLASS_NAMES}
          labels={{
            labelDayButton: (date) =>
              [
                describeDay(localDay(date), stateOf(date), value, props.turnoverOnRequest ?? false),
                markOf(localDay(date))?.label,
              ]
                .filter(Boolean)
                .join(', '),
          }}
        />
      </NightPrices>
      <ul className={styles.legend} aria-label="Legende" data-unknown={!taken}>
        <li className={styles.free}>frei</li>
        <li className={styles.taken}>belegt</li>
        <li className={styles.morningTaken}>nur Anreise</li>
        <li className={styles.eveningTaken}>nur Abreise</li>
        {[...marks].map(([look, label]) => (
          <li key={look} className={MARK_CLASSES[look]}>
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
