import { dayOfMonth, makeDay, nightsOf, weekdayOf, type Day } from '#domain/days/day';
import { formatDayLong } from '#domain/days/day-wording';
import { MONTH_NAMES, WEEKDAY_NAMES } from '#domain/days/format-day';
import { keysOf } from '#domain/keys-of';
import { formatEuros } from '#domain/money/cents';
import { tariffOn, type Tariff } from '#domain/pricing/tariff';
import { PRICE_LEVEL_LABELS, priceLevel } from '#domain/tariffs/price-level';
import { priceText } from '#domain/texts/wording';
import styles from './price-calendar.module.css';

function DayCell({ day, tariff }: { day: Day; tariff: Tariff | undefined }) {
  const price = tariff ? `${formatEuros(tariff.baseRatePerNight)}, ${tariff.name}` : 'kein Preis';
  const rate = tariff ? priceText(tariff.baseRatePerNight).replace(/\s€/, '') : '–';
  const label = `${formatDayLong(day)}: ${price}`;
  return (
    <li
      data-day={day}
      data-level={priceLevel(tariff)}
      style={{ gridColumn: weekdayOf(day) }}
      title={label}
      aria-label={label}
    >
      {dayOfMonth(day)}
      <b data-cents={rate.includes(',')}>{rate}</b>
    </li>
  );
}

/** Twelve months, each day with the nightly rate that applies and its colour. */
export function PriceCalendar({ year, tariffs }: { year: number; tariffs: readonly Tariff[] }) {
  return (
    <div className={styles.calendar}>
      <ul className={styles.legend} aria-label="Farben">
        {keysOf(PRICE_LEVEL_LABELS).map((level) => (
          <li key={level} data-level={level}>
            {PRICE_LEVEL_LABELS[level]}
          </li>
        ))}
      </ul>
      <div className={styles.months}>
        {MONTH_NAMES.map((name, index) => (
          <div key={name}>
            <h3>{name}</h3>
            <div className={styles.weekdays} aria-hidden>
              {WEEKDAY_NAMES.map((weekday) => (
                <span key={weekday}>{weekday.slice(0, 2)}</span>
              ))}
            </div>
            <ol className={styles.days}>
              {nightsOf({
                checkIn: makeDay(year, index + 1, 1),
                checkOut: makeDay(year, index + 2, 1),
              }).map((day) => (
                <DayCell key={day} day={day} tariff={tariffOn(day, tariffs)} />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}
