import { Star } from 'lucide-react';
import { useId, type Ref } from 'react';
import { ratingText } from '#domain/reviews/review-values';
import styles from './rating-field.module.css';

const WORDS = ['Enttäuschend', 'Es geht so', 'In Ordnung', 'Sehr gut', 'Ausgezeichnet'];

interface RatingFieldProps {
  name: string;
  value: number | undefined;
  onChange: (rating: number) => void;
  error?: string;
  ref: Ref<HTMLInputElement>;
}

/** Radio buttons that look like stars. None is chosen at first, so that nothing is suggested. */
export function RatingField({ name, value = 0, onChange, error, ref }: RatingFieldProps) {
  const errorId = useId();
  return (
    <fieldset className={styles.rating} aria-describedby={error && errorId}>
      <legend>Ihr Gesamteindruck</legend>
      <div className={styles.stars}>
        {WORDS.map((word, index) => (
          <label key={word}>
            <input
              type="radio"
              name={name}
              value={index + 1}
              ref={index === 0 ? ref : undefined}
              aria-label={ratingText(index + 1)}
              checked={value === index + 1}
              onChange={() => onChange(index + 1)}
            />
            <Star size={32} strokeWidth={1.5} fill={index < value ? 'currentColor' : 'none'} />
          </label>
        ))}
        <span>{WORDS[value - 1]}</span>
      </div>
      {error && (
        <p id={errorId} className={styles.error}>
          {error}
        </p>
      )}
    </fieldset>
  );
}
