import { useState } from 'react';
import { Button } from '#ui/button';
import { useToday } from '#ui/use-today';
import styles from './date-bar.module.css';

/** A plain form with the browser's own date fields, so it works before any script has arrived. */
export function DateBar() {
  const today = useToday();
  // The departure's calendar then opens in the month of the arrival.
  const [arrival, setArrival] = useState('');
  return (
    <form className={styles.bar} action="/belegung" aria-label="Reisedaten" noValidate>
      <label>
        Anreise
        <input
          type="date"
          name="checkin"
          min={today}
          onChange={({ target }) => setArrival(target.value)}
        />
      </label>
      <label>
        Abreise
        <input type="date" name="checkout" min={arrival || today} />
      </label>
      <label>
        Gäste
        <select name="guests" defaultValue={2}>
          {[1, 2, 3, 4].map((count) => (
            <option key={count}>{count}</option>
          ))}
        </select>
      </label>
      <Button type="submit">Preis ansehen</Button>
    </form>
  );
}
