import { useMemo } from 'react';
import type { Day } from '#domain/days/day';
import { cheapHolidays } from '#domain/holidays/cheap-holidays';
import type { Tariff } from '#domain/pricing/tariff';
import { formatDayRange } from '#domain/tariffs/coverage';
import { Button, Notice } from '#kit';
import { useHolidays } from '../../holidays/use-holidays';
import type { Marked } from './marked-days-dialog';
import styles from './price-calendar.module.css';

interface CheapHolidaysProps {
  year: number;
  tariffs: readonly Tariff[];
  today: Day;
  onMark?: (marked: Marked) => void;
}

/** Names the holidays that go at the year's lowest price. */
export function CheapHolidays({ year, tariffs, today, onMark }: CheapHolidaysProps) {
  const holidays = useHolidays(year);
  const cheap = useMemo(
    () => cheapHolidays(year, holidays, tariffs, today),
    [year, holidays, tariffs, today],
  );
  if (cheap.length === 0) return null;
  return (
    <Notice title="Feiertage und Ferien zum niedrigsten Preis">
      <ul className={styles.hints}>
        {cheap.map(({ from, to, names, title }) => (
          <li key={from}>
            <span>
              {formatDayRange({ from, to })}: {names.join(', ')}
            </span>
            {onMark && (
              <Button small onClick={() => onMark({ from, to, name: title })}>
                Preis festlegen
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
