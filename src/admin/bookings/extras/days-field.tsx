import type { Day } from '#domain/days/day';
import { shortDay } from '#domain/days/day-wording';
import { MAX_ORDER_DAYS } from '#domain/services/serving';
import { useField } from '#kit';
import styles from './days-field.module.css';

interface DaysFieldProps {
  days: readonly Day[];
  /** What "Jeden Morgen" ticks. */
  everyDay: readonly Day[];
  /** Days that have such an order already. */
  ordered: readonly Day[];
}

export function DaysField({ days, everyDay, ordered }: DaysFieldProps) {
  const { value, setValue, control } = useField<Day[]>({ name: 'serviceDates', label: 'Tage' });
  const ticked = value ?? [];
  return (
    <fieldset className={styles.days}>
      <legend>An welchen Tagen?</legend>
      <label className={styles.every}>
        <input
          type="checkbox"
          name="everyDay"
          ref={control.ref}
          disabled={everyDay.length === 0}
          checked={everyDay.length > 0 && everyDay.every((day) => ticked.includes(day))}
          onChange={({ target }) => setValue(target.checked ? [...everyDay] : [])}
        />
        Jeden Morgen
        {everyDay.length === MAX_ORDER_DAYS && <small>bis zu {MAX_ORDER_DAYS} auf einmal</small>}
      </label>
      {days.map((day) => (
        <label key={day}>
          <input
            type="checkbox"
            name={control.name}
            value={day}
            checked={ticked.includes(day)}
            onChange={({ target }) =>
              setValue(target.checked ? [...ticked, day] : ticked.filter((other) => other !== day))
            }
          />
          <span>
            {shortDay(day)} {ordered.includes(day) && <small>schon bestellt</small>}
          </span>
        </label>
      ))}
      {control.errorMessage && <p role="alert">{control.errorMessage}</p>}
    </fieldset>
  );
}
