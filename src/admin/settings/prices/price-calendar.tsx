import { useState } from 'react';
import { earlier, later, makeDay, type Day } from '#domain/days/day';
import { daysOf } from '#domain/days/day-runs';
import { formatDay, MONTH_NAMES, WEEKDAY_NAMES } from '#domain/days/format-day';
import { holidayOn } from '#domain/holidays/holidays';
import { keysOf } from '#domain/keys-of';
import { tariffOn, type Tariff } from '#domain/pricing/tariff';
import { PRICE_LEVEL_LABELS } from '#domain/tariffs/price-level';
import { Button, Muted, Notice } from '#kit';
import { HolidayLegend } from '../../holidays/holiday-legend';
import { useHolidays } from '../../holidays/use-holidays';
import type { Marked } from './marked-days-dialog';
import styles from './price-calendar.module.css';
import { PriceDay } from './price-day';

interface PriceCalendarProps {
  year: number;
  tariffs: readonly Tariff[];
  /** Missing for those who may add no price. */
  onMark?: (marked: Marked) => void;
}

/** Twelve months, each day with the nightly rate that applies. Two taps mark the days between them. */
export function PriceCalendar({ year, tariffs, onMark }: PriceCalendarProps) {
  const holidays = useHolidays(year);
  const [first, setFirst] = useState<Day>();

  function tap(day: Day) {
    setFirst(first ? undefined : day);
    if (first) onMark?.({ from: earlier(first, day), to: later(first, day) });
  }

  return (
    <div className={styles.calendar}>
      {onMark && (
        <Muted>Tippen Sie auf die erste und die letzte Nacht, um ihren Preis festzulegen.</Muted>
      )}
      <ul className={styles.legend} aria-label="Farben">
        {keysOf(PRICE_LEVEL_LABELS).map((level) => (
          <li key={level} data-level={level}>
            {PRICE_LEVEL_LABELS[level]}
          </li>
        ))}
      </ul>
      <HolidayLegend />
      <div className={styles.months}>
        {MONTH_NAMES.map((name, index) => (
          <div key={name}>
            <h3>{name}</h3>
            <div className={styles.weekdays} aria-hidden>
              {WEEKDAY_NAMES.map((weekday) => (
                <span key={weekday}>{weekday.slice(0, 2)}</span>
              ))}
            </div>
            <div className={styles.days}>
              {daysOf({ from: makeDay(year, index + 1, 1), to: makeDay(year, index + 2, 0) }).map(
                (day) => (
                  <PriceDay
                    key={day}
                    day={day}
                    tariff={tariffOn(day, tariffs)}
                    holiday={holidayOn(day, holidays)}
                    isMarked={day === first}
                    onTap={onMark && tap}
                  />
                ),
              )}
            </div>
          </div>
        ))}
      </div>
      {first && (
        <div className={styles.next}>
          <Notice
            title={[`Ab ${formatDay(first)}`, holidayOn(first, holidays)?.text]
              .filter(Boolean)
              .join(' · ')}
            action={
              <Button small onClick={() => setFirst(undefined)}>
                Abbrechen
              </Button>
            }
          >
            Tippen Sie nun auf die letzte Nacht.
          </Notice>
        </div>
      )}
    </div>
  );
}
