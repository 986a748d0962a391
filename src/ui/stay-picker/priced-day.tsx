import { createContext, useContext } from 'react';
import { DayButton, type DayButtonProps } from 'react-day-picker';
import type { Day } from '#domain/days/day';
import styles from './stay-picker.module.css';

export const NightPrices = createContext<(night: Day) => string | undefined>(() => undefined);

/** The price lies over the button, not in it: to voice control, a day's label is its number alone. */
export function PricedDay(props: DayButtonProps) {
  const price = useContext(NightPrices)(props.day.isoDate);
  const label = [props['aria-label'], price && `Nacht ${price}`].filter(Boolean).join(', ');
  return (
    <>
      <DayButton {...props} aria-label={label} />
      {price && (
        <span className={styles.price} aria-hidden>
          {price}
        </span>
      )}
    </>
  );
}
