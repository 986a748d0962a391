import { dayOfMonth, weekdayOf, type Day } from '#domain/days/day';
import { formatDayLong } from '#domain/days/day-wording';
import type { holidayOn } from '#domain/holidays/holidays';
import { formatEuros } from '#domain/money/cents';
import type { Tariff } from '#domain/pricing/tariff';
import { priceLevel } from '#domain/tariffs/price-level';
import { priceText } from '#domain/texts/wording';
import holidayStyles from '../../holidays/holidays.module.css';

interface PriceDayProps {
  day: Day;
  tariff: Tariff | undefined;
  holiday: ReturnType<typeof holidayOn>;
  isMarked: boolean;
  /** Missing for a day that cannot be marked. */
  onTap?: (day: Day) => void;
}

export function PriceDay({ day, tariff, holiday, isMarked, onTap }: PriceDayProps) {
  const price = tariff ? `${formatEuros(tariff.baseRatePerNight)}, ${tariff.name}` : 'kein Preis';
  const rate = tariff ? priceText(tariff.baseRatePerNight).replace(/\s€/, '') : '–';
  const label = `${formatDayLong(day)}: ${price}${holiday ? `; ${holiday.text}` : ''}`;
  return (
    <button
      type="button"
      className={holidayStyles.day}
      data-day={day}
      data-level={priceLevel(tariff)}
      data-holiday={holiday?.kind}
      style={{ gridColumn: weekdayOf(day) }}
      title={label}
      aria-pressed={isMarked}
      // A year of days would be 365 stops; the dialog's date fields reach every one of them.
      tabIndex={dayOfMonth(day) === 1 || isMarked ? 0 : -1}
      disabled={!onTap}
      onClick={() => onTap?.(day)}
    >
      {dayOfMonth(day)} <b data-cents={rate.includes(',')}>{rate}</b>
      <span className="visually-hidden">{label}</span>
    </button>
  );
}
