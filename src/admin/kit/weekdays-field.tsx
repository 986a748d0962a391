import { WEEKDAY_NAMES } from '#domain/days/format-day';
import { useField, type FieldProps } from './use-field';
import styles from './weekdays-field.module.css';

/** The value lists 1 for Monday to 7 for Sunday, and is null where none is chosen. */
export function WeekdaysField(props: FieldProps) {
  const { value, setValue } = useField<number[]>(props, (days) =>
    days.map((day) => WEEKDAY_NAMES[day - 1]).join(', '),
  );
  const chosen = value ?? [];

  function toggle(weekday: number) {
    const next = chosen.includes(weekday)
      ? chosen.filter((day) => day !== weekday)
      : [...chosen, weekday];
    setValue(next.length > 0 ? next : null);
  }

  return (
    <fieldset className={styles.weekdays}>
      <legend>{props.label}</legend>
      {WEEKDAY_NAMES.map((name, index) => (
        <label key={name}>
          <input
            type="checkbox"
            name={props.name}
            aria-label={name}
            checked={chosen.includes(index + 1)}
            onChange={() => toggle(index + 1)}
          />
          {name.slice(0, 2)}
        </label>
      ))}
    </fieldset>
  );
}
